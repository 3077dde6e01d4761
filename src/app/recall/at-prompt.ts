import type { Message } from '../../core/conversation/authorship.ts'
import { byteLength, MOST_BYTES } from '../../core/recall/block.ts'
import { recallForPrompt } from '../../core/recall/for-prompt.ts'
import type { HookReply } from '../../hosts/hook-protocol.ts'
import type { App } from '../app.ts'
import type { Visit } from '../session/visit.ts'
import { consult } from './consult.ts'
import { noteShown, readContext, saveContext } from './showing.ts'

/** Adds the corrections that bear on a prompt, or on a slash command's arguments. */
export async function recallAtPrompt(
  app: App,
  visit: Visit,
  { text }: Exclude<Message, { from: 'machine' }>,
): Promise<HookReply> {
  if (!app.settings.recall || !visit.project) return {}
  const before = readContext(app, visit)
  const owed = before.standingOwed
    ? await (await import('./standing.ts')).giveStanding(app, visit)
    : undefined
  const current = owed ? readContext(app, visit) : before
  const context = { ...current, turn: current.turn + 1 }
  const mostBytes = owed?.context ? MOST_BYTES - byteLength(owed.context) : MOST_BYTES

  const recall = await consult(app, visit.project, 'hook', (view) =>
    recallForPrompt(view, text, app.settings, context, { mostBytes }),
  )
  if (!recall?.block) {
    if (context.groups.length > 0) saveContext(app, visit, context)
    return owed ?? {}
  }
  const { notice } = noteShown(app, visit, { ...context, cautioned: true }, recall.picks, 'prompt')
  return {
    context: [owed?.context, recall.block].filter(Boolean).join('\n\n'),
    notice: [owed?.notice, notice].filter(Boolean).join('\n'),
  }
}
