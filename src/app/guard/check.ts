import type { EditAction, ShellAction } from '../../core/conversation/action.ts'
import { checkEdit } from '../../core/guard/check-edit.ts'
import { checkShell } from '../../core/guard/check-shell.ts'
import { type GuardResult, type Policy, policyOf } from '../../core/guard/policy.ts'
import type { Surroundings } from '../../core/guard/surroundings.ts'
import { isTeamRule } from '../../core/share/enforced.ts'
import { UNKNOWN } from '../../core/shell/command.ts'
import { resolvePath } from '../../core/shell/paths.ts'
import { withoutTags } from '../../core/text/printable.ts'
import type { Host } from '../../hosts/host.ts'
import { HOSTS } from '../../hosts/registry.ts'
import { openGit } from '../../process/git.ts'
import { diskAround } from '../../store/disk.ts'
import { steadyNow } from '../../store/processes.ts'
import type { App } from '../app.ts'
import { teamIn } from '../share/team.ts'
import { appliesIn, withTeam } from './rule-scope.ts'

/** The folder in which the session started, and the one that the agent is in. The transcript may tell the latter better. */
export type Where = { folder: string; cwd: string; host?: Host; transcript?: string }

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

/** What the guard says to a call under the current settings. Records nothing, and runs git only before a denial. */
export function checkAction(app: App, where: Where, action: ShellAction | EditAction): GuardResult {
  const policy = policyOf(app.settings.guard)
  policy.own = policy.own.filter((rule) => appliesIn(app, rule, where.folder))
  const team = teamIn(app, where)
  if (!team) return checkUnder(policy, app, where, action)
  const result = checkUnder(withTeam(app, policy, team, where.folder), app, where, action)
  if (!result.denial || !isTeamRule(result.denial.rule)) return result
  // Allowing a call lifts every objection to it, so a teammate's must not hide one of the user's.
  const without = checkUnder(policy, app, where, action)
  if (without.denial) return without
  return { ...result, denial: { ...result.denial, reason: withoutTags(result.denial.reason) } }
}

function checkUnder(policy: Policy, app: App, where: Where, action: ShellAction | EditAction): GuardResult {
  const result = check(action, policy, surroundingsOf(app, where))
  const isUnplaced = action.kind === 'shell' && action.cwdUnknown
  if (!result.denial || !(result.needsGit || isUnplaced)) return result

  // Asking git, and reading the transcript, cost too much to do for every call.
  const { host, transcript, folder } = where
  const cwd =
    isUnplaced && transcript ? host?.folderOfCall?.(transcript, action.command, where.cwd) : undefined
  const git = openGit(app.env, app.deadline && app.deadline - steadyNow())
  const around = { ...surroundingsOf(app, { folder, cwd: cwd ?? where.cwd }), git }
  return check(isUnplaced && cwd ? { ...action, cwdUnknown: false } : action, policy, around)
}

function check(action: ShellAction | EditAction, policy: Policy, around: Surroundings): GuardResult {
  if (action.kind === 'edit') return checkEdit(action, policy, around)
  return checkShell(action, policy, around)
}

function surroundingsOf({ env, dataDir, userHome }: App, { folder, cwd }: Where): Surroundings {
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
    dataFolder: real(dataDir),
    variables: {
      HOME: userHome,
      TMPDIR: ownTemp ?? '/tmp',
      OTW_HOME: dataDir,
      USER: env.USER,
      ...Object.fromEntries(HOSTS.flatMap(({ projectVariable: name }) => (name ? [[name, folder]] : []))),
    },
    hostCommands: HOSTS.map(({ command }) => command),
    disk,
  }
}
