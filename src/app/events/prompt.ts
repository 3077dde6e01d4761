import { isSkill, readTypedCommand } from '../../core/capture/typed-command.ts'
import { type Message, readMessage, typedWords } from '../../core/conversation/authorship.ts'
import type { Prompt, Reply } from '../../hosts/host.ts'
import type { App } from '../app.ts'
import { capturePrompt } from '../capture/follow-turn.ts'
import { wakeWorker } from '../capture/wake-worker.ts'
import { noteFeedback } from '../improve/note-feedback.ts'
import { giveBrief, leaveSkillTurn } from '../improve/skill.ts'
import { recallAtPrompt } from '../recall/at-prompt.ts'
import { noteClient, unheardNotice } from '../session/client.ts'
import type { HookContext } from '../session/hook-context.ts'
import { configNotice, savedNotices } from '../session/notices.ts'
import { isPaused } from '../session/pause.ts'
import { isScheduled } from '../session/schedule.ts'
import { runTypedCommand } from '../typed/run-command.ts'
import { gatherReplies } from './parts.ts'
import { startIfMissed } from './session-start.ts'

export async function onPrompt(app: App, hook: HookContext, prompt: Prompt): Promise<Reply> {
  const { markup } = hook.host
  const sender = isScheduled(app, hook, prompt.text) ? 'machine' : prompt.sender
  const message: Message = sender === 'machine' ? { from: 'machine' } : readMessage(prompt.text, markup)

  // Never from a headless run, which the agent could start itself.
  const command = sender === 'person' ? readTypedCommand(prompt.text, markup) : undefined
  if (command) return runTypedCommand(app, hook, command)

  const words = message.from === 'machine' ? undefined : typedWords(message)
  const attended = sender !== 'headless' && sender !== 'machine'
  const improves = sender === 'person' && isSkill(message, 'self-improve')
  let captured = { isStored: false, hasNews: false }
  return gatherReplies(app, hook, {
    start: () => startIfMissed(app, hook),
    config: () => configNotice(app, hook),
    client: () => noteClient(app, hook, prompt) ?? unheardNotice(app, hook, prompt),
    notices: () => (attended ? savedNotices(app, hook) : undefined),
    improve: () => (improves ? giveBrief(app, hook) : leaveSkillTurn(app, hook)),
    // The brief needs all the room that a hook's context has.
    recall: () =>
      words === undefined || improves || isPaused(app, hook) ? undefined : recallAtPrompt(app, hook, words),
    capture() {
      captured = capturePrompt(app, hook, message, sender)
      return undefined
    },
    feedback: () => (captured.isStored ? noteFeedback(app, hook, words ?? '') : undefined),
    worker: () => wakeWorker(app, hook, captured.hasNews),
  })
}
