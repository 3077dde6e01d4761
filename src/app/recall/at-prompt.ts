import { byteLength, MOST_BYTES } from '../../core/recall/block.ts'
import { recallForPrompt } from '../../core/recall/for-prompt.ts'
import { afterShowing } from '../../core/recall/shown.ts'
import type { Reply } from '../../hosts/host.ts'
import type { App } from '../app.ts'
import type { Visit } from '../session/hook-context.ts'
import { catchUp, unreadableNotice } from './briefing.ts'
import { consult } from './consult.ts'
import { noteShown, readContext, saveContext } from './showing.ts'

/** Adds what the context's briefing lacks, and the corrections that bear on a prompt or a command's arguments. */
export function recallAtPrompt(app: App, visit: Visit, prompt: string): Reply {
  if (!app.settings.recall || !visit.project) return {}
  const before = readContext(app, visit)
  const found = consult(app, visit.project, 'hook', (view, searched) => {
    const given = catchUp(app, visit, {
      ...searched,
      view,
      context: { ...before, turn: before.turn + 1 },
    })
    const inThisReply = before.briefingPending ? afterShowing(given.context, given.quotes) : given.context
    const mostBytes = MOST_BYTES - byteLength(given.text)
    return { given, searched, ...recallForPrompt(view, prompt, app.settings, inThisReply, { mostBytes }) }
  })
  if (!found) return {}

  const { given, picks, block } = found
  const context = { ...afterShowing(given.context, picks), cautioned: before.cautioned || block !== '' }
  if (context.briefing || context.groups.length > 0) saveContext(app, visit, context)
  return {
    context: [given.text, block].filter(Boolean).join('\n\n'),
    notice: [
      noteShown(app, visit, [...given.quotes, ...picks], 'prompt'),
      unreadableNotice(app, visit, found.searched),
    ]
      .filter(Boolean)
      .join('\n'),
  }
}
