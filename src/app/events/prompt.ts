import { isSkill, readTypedCommand } from '../../core/capture/typed-command.ts'
import { type Message, readMessage } from '../../core/conversation/authorship.ts'
import type { Prompt, Reply } from '../../hosts/host.ts'
import type { App } from '../app.ts'
import { capturePrompt, isFirstToHear, mayStoreWordsOf } from '../capture/follow-turn.ts'
import { wakeWorker } from '../capture/wake-worker.ts'
import { noteFeedback } from '../improve/note-feedback.ts'
import { giveBrief, leaveSkillTurn } from '../improve/skill.ts'
import { recallAtPrompt } from '../recall/at-prompt.ts'
import { recordActivity, type Visit } from '../session/hook-context.ts'
import { configNotice, savedNotices } from '../session/notices.ts'
import { isPaused } from '../session/pause.ts'
import { isScheduled } from '../session/schedule.ts'
import { runTypedCommand } from '../typed/run-command.ts'
import { gatherReplies } from './parts.ts'

export async function onPrompt(
  app: App,
  visit: Visit,
  { text: prompt, sender: claimed }: Prompt,
): Promise<Reply> {
  const sender = isScheduled(app, visit, prompt) ? 'machine' : claimed
  const message: Message = sender === 'machine' ? { from: 'machine' } : readMessage(prompt)

  // Never from a headless run, which the agent could start itself.
  const command = sender === 'person' ? readTypedCommand(prompt) : undefined
  if (command) return { block: await runTypedCommand(app, visit, command) }

  const attended = sender !== 'headless' && sender !== 'machine'
  const improves = sender === 'person' && isSkill(message, 'self-improve')
  let hasNews = false
  let storable: boolean | undefined
  // Asked from inside the parts, so that a fault in reading the session costs only them.
  function mayStore(): boolean {
    storable ??= mayStoreWordsOf(app, visit, sender)
    return storable
  }
  return gatherReplies(app, visit, {
    config: () => configNotice(app, visit),
    notices: () => (attended ? savedNotices(app, visit) : undefined),
    improve: () => (improves ? giveBrief(app, visit) : leaveSkillTurn(app, visit)),
    // The brief needs all the room that a hook's context has.
    recall: () =>
      message.from === 'machine' || improves || isPaused(app, visit)
        ? undefined
        : recallAtPrompt(app, visit, message.text),
    capture() {
      if (mayStore() && !isFirstToHear(app, visit, prompt)) {
        storable = false
        return undefined
      }
      hasNews = capturePrompt(app, visit, message, sender)
      if (message.from !== 'machine' && mayStore()) {
        recordActivity(app, visit, { kind: 'prompt', host: visit.host.name })
      }
      return undefined
    },
    feedback: () =>
      message.from !== 'machine' && mayStore() ? noteFeedback(app, visit, message.text) : undefined,
    worker: () => wakeWorker(app, visit, hasNews),
  })
}
