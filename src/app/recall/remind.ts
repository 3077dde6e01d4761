import type { Step } from '../../core/recall/action-keys.ts'
import { composeBlock } from '../../core/recall/block.ts'
import { recallForStep } from '../../core/recall/for-step.ts'
import { isInContext } from '../../core/recall/shown.ts'
import type { HookReply } from '../../hosts/hook-protocol.ts'
import { firstTime } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { isPaused } from '../session/pause.ts'
import type { Visit } from '../session/visit.ts'
import { consult } from './consult.ts'
import { noteShown, readContext } from './showing.ts'

/** Adds the quotes as context. A step that is hard to undo is sent back with them instead, once. */
export async function remindOfTies(app: App, visit: Visit, step: Step): Promise<HookReply> {
  const { project } = visit
  if (!project || isPaused(app, visit)) return {}
  const context = readContext(app, visit)
  const found = await consult(app, project, 'hook', (view) =>
    recallForStep(view, step, project.folder, (entry) => isInContext(context, entry)),
  )
  // Tool calls run side by side. The marker is made first, so that no fault can send a call back twice.
  const fresh = found?.quotes.filter(({ group }) =>
    firstTime(app.home, visit, 'context', `reminded-${group}`),
  )
  if (!found || !fresh?.length) return {}

  const occasion = found.isHardToUndo ? 'send-back' : 'action'
  const { text, quotes } = composeBlock(fresh, { occasion, quoteLength: app.settings.quoteLength })
  if (!text) return {}
  const { notice } = noteShown(app, visit, context, quotes, 'action')
  return found.isHardToUndo ? { block: text, notice } : { context: text, notice }
}
