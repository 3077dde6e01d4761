import type { RequiredCheck } from '../../core/review/required-check.ts'
import { plain } from '../../core/text/printable.ts'
import { leaveNotice } from '../../store/notices.ts'
import { firstTime } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { checkAction } from '../guard/check.ts'
import { otwCommand } from '../installation.ts'
import { listRequiredChecks } from '../review/required-checks.ts'
import type { HookContext } from '../session/hook-context.ts'

/**
 * The guard rule that denies a check's command. Applying a proposal refuses such a conflict, but a hand edit
 * of the settings can make one.
 */
export function ruleDenying(app: App, folder: string, command: string): string | undefined {
  return checkAction(app, { folder, cwd: folder }, { kind: 'shell', command, dialect: 'posix' }).denial?.rule
}

/** The required checks that the agent is able to run. Of any other the user is told, once in a session. */
export function checksToDemand(app: App, hook: HookContext): RequiredCheck[] {
  const { project } = hook
  if (!project) return []
  return listRequiredChecks(app, project.folder).filter(({ id, command }) => {
    const rule = ruleDenying(app, project.folder, command)
    if (
      rule &&
      app.settings.notify !== 'off' &&
      firstTime(app.dataDir, hook, 'session', `denied-check-${id}`)
    ) {
      const text = `otw does not ask for "${plain(command)}", since the guard rule ${rule} denies it. To remove that check, run: ${otwCommand(app)} improve --remove ${id}`
      leaveNotice(app.dataDir, project.key, id, text)
    }
    return !rule
  })
}
