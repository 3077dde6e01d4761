import type { EditAction, ShellAction } from '../../core/conversation/action.ts'
import { type Check, checkEdit } from '../../core/guard/check-edit.ts'
import { checkShell } from '../../core/guard/check-shell.ts'
import { policyOf } from '../../core/guard/policy.ts'
import type { Surroundings } from '../../core/guard/surroundings.ts'
import { UNKNOWN } from '../../core/shell/command.ts'
import { resolvePath } from '../../core/shell/paths.ts'
import { diskAround } from '../../store/disk.ts'
import type { App } from '../app.ts'
import { appliesIn } from './rule-scope.ts'

/** The folder in which the session started, and the one that the agent is in. */
export type Where = { folder: string; cwd: string }

/** As real paths, which on macOS lie under `/private`. */
const TEMP_FOLDERS = [
  '/tmp',
  '/var/tmp',
  '/dev/shm',
  '/var/folders',
  '/private/tmp',
  '/private/var/tmp',
  '/private/var/folders',
]

/** What the guard says to a call under the current settings. Runs and records nothing. */
export async function checkAction(app: App, where: Where, action: ShellAction | EditAction): Promise<Check> {
  const around = surroundingsOf(app, where)
  const policy = policyOf(app.settings.guard)
  policy.own = policy.own.filter((rule) => appliesIn(app, rule, where.folder))
  if (action.kind === 'edit') return checkEdit(action, policy, around)
  return checkShell(action, policy, around)
}

function surroundingsOf({ env, home, userHome }: App, { folder, cwd }: Where): Surroundings {
  const disk = diskAround(folder)
  const real = (path: string): string => disk.realPath(resolvePath(UNKNOWN, path))
  const project = real(folder || cwd)
  const ownTemp = env.TMPDIR || env.TEMP || env.TMP
  const base = {
    userHome: real(userHome),
    tempFolders: [...TEMP_FOLDERS, real(ownTemp || '/tmp')],
  }

  let workTree = project
  const isTop = (path: string): boolean => ['file', 'folder'].includes(disk.kind(`${path}/.git`))
  // A home folder under git is not one project, and neither is the temporary folder.
  for (let path = project; path.includes('/', 1) && path !== base.userHome; path = resolvePath(path, '..')) {
    if (base.tempFolders.includes(path)) break
    if (!isTop(path)) continue
    workTree = path
    break
  }
  return {
    ...base,
    project,
    workTree,
    cwd: cwd && cwd !== folder ? real(cwd) : project,
    dataFolder: real(home),
    variables: {
      HOME: userHome,
      TMPDIR: ownTemp ?? '/tmp',
      OTW_HOME: home,
      USER: env.USER,
      CLAUDE_PROJECT_DIR: folder,
    },
    disk,
  }
}
