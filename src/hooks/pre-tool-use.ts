import { beforeAction } from '../app/session/before-action.ts'
import { runHook } from './run-hook.ts'

runHook('PreToolUse', async ({ app, visit, payload, protocol }) => {
  const action = protocol.readAction(payload)
  return action ? beforeAction(app, visit, action, payload.tool_input) : {}
})
