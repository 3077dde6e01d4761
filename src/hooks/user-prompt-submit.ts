import { receivePrompt } from '../app/session/receive-prompt.ts'
import { asText } from '../core/json.ts'
import { runHook } from './run-hook.ts'

runHook('UserPromptSubmit', ({ app, visit, payload, protocol }) =>
  receivePrompt(app, visit, asText(payload.prompt) ?? '', protocol.readSender(payload, app.env)),
)
