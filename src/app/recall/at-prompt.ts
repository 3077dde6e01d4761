import { byteLength, MOST_BYTES } from '../../core/recall/block.ts'
import { recallForPrompt } from '../../core/recall/for-prompt.ts'
import { afterShowing } from '../../core/recall/shown.ts'
import type { Reply } from '../../hosts/host.ts'
import type { App } from '../app.ts'
import type { HookContext } from '../session/hook-context.ts'
import { teamIn } from '../share/team.ts'
import { catchUp, unreadableNotice } from './briefing.ts'
import { noteShown, readRecallState, saveRecallState } from './recall-state.ts'
import { queryWithTeam } from './with-team.ts'

/** Adds what the context's briefing lacks, and the corrections that bear on a prompt or a command's arguments. */
export function recallAtPrompt(app: App, hook: HookContext, prompt: string): Reply {
  if (!app.settings.recall || !hook.project) return {}
  const before = readRecallState(app, hook)
  const sources = { project: hook.project, team: teamIn(app, hook) }
  const found = queryWithTeam(app, sources, 'hook', (view, searched) => {
    const given = catchUp(app, hook, {
      ...searched,
      view,
      context: { ...before, turn: before.turn + 1 },
    })
    const inThisReply = before.briefingPending ? afterShowing(given.context, given.quotes) : given.context
    const options = { mostBytes: MOST_BYTES - byteLength(given.text), team: searched.team }
    return { given, searched, ...recallForPrompt(view, prompt, app.settings, inThisReply, options) }
  })
  if (!found) return {}

  const { given, picks, block } = found
  const context = { ...afterShowing(given.context, picks), cautioned: before.cautioned || block !== '' }
  if (context.briefing || context.groups.length > 0) saveRecallState(app, hook, context)
  return {
    context: [given.text, block].filter(Boolean).join('\n\n'),
    notice: [
      noteShown(app, hook, [...given.quotes, ...picks], 'prompt'),
      unreadableNotice(app, hook, found.searched),
    ]
      .filter(Boolean)
      .join('\n'),
  }
}
