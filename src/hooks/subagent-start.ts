import { giveStanding } from '../app/recall/standing.ts'
import { isPaused } from '../app/session/pause.ts'
import { runHook } from './run-hook.ts'

runHook('SubagentStart', async ({ app, visit }) => (isPaused(app, visit) ? {} : giveStanding(app, visit)))
