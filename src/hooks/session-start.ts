import { startSession } from '../app/session/start-session.ts'
import { asText } from '../core/json.ts'
import { runHook } from './run-hook.ts'

runHook('SessionStart', ({ app, visit, payload }) =>
  startSession(app, visit, asText(payload.source), Number(process.argv[3] ?? 1)),
)
