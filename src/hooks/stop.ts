import { endTurn } from '../app/session/end-turn.ts'
import { runHook } from './run-hook.ts'

runHook('Stop', ({ app, visit, payload, protocol }) => endTurn(app, visit, protocol.readStop(payload)))
