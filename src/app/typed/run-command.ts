import { savedNotice } from '../../core/capture/saved-notice.ts'
import type { TypedCommand } from '../../core/capture/typed-command.ts'
import { messageOf } from '../../core/result.ts'
import { SECOND } from '../../core/time.ts'
import type { Reply } from '../../hosts/host.ts'
import { steadyNow } from '../../store/processes.ts'
import { type App, startWorker } from '../app.ts'
import { addCorrection } from '../corrections/add.ts'
import { editCorrection } from '../corrections/edit.ts'
import { forget } from '../forget/forget.ts'
import { allowInSession } from '../guard/allow.ts'
import { applyProposal } from '../improve/apply.ts'
import { requireProject } from '../projects.ts'
import type { HookContext } from '../session/hook-context.ts'
import { setPaused } from '../session/pause.ts'

/** The user is waiting, and past the hook's time limit the host would send the command to the model. */
const PATIENCE = 10 * SECOND

/** Does what a person typed as a prompt, and most often answers in place of a turn. Never throws. */
export async function runTypedCommand(app: App, hook: HookContext, command: TypedCommand): Promise<Reply> {
  try {
    if (command.verb === 'allow') return allowInSession(app, hook, command)
    const block = await perform(
      { ...app, deadline: Math.min(app.deadline ?? Number.POSITIVE_INFINITY, steadyNow() + PATIENCE) },
      hook,
      command,
    )
    return { block }
  } catch (cause) {
    return { block: `otw ${command.verb} failed: ${messageOf(cause)}` }
  }
}

async function perform(
  app: App,
  hook: HookContext,
  command: Exclude<TypedCommand, { verb: 'allow' }>,
): Promise<string> {
  switch (command.verb) {
    case 'pause':
      setPaused(app, hook, true)
      return 'otw is paused for this session: no capture, recall, routing or review. Guards stay on. To go on, type: otw resume'
    case 'resume':
      setPaused(app, hook, false)
      return 'otw is running again.'
    case 'remember': {
      const { correction } = await addCorrection(app, requireProject(hook.folder), {
        quote: command.argument,
      })
      // The worker has the judge write its search keywords.
      if (app.settings.capture) startWorker(app)
      return savedNotice(correction)
    }
    case 'forget': {
      const { sameWords } = await forget(app, { ids: [command.argument] })
      const others = sameWords.length > 0 ? ` The same words are also in: ${sameWords.join(' ')}` : ''
      return `otw forgot ${command.argument}. The host's own transcript still has it.${others}`
    }
    case 'global':
      return savedNotice(await editCorrection(app, command.argument, { global: true }))
    case 'apply':
      return (await applyProposal(app, command.argument)).message
  }
}
