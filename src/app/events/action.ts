import type { GuardResult } from '../../core/guard/policy.ts'
import type { Reply, ToolCall } from '../../hosts/host.ts'
import type { App } from '../app.ts'
import { checkAction } from '../guard/check.ts'
import { deny } from '../guard/deny.ts'
import { recallAtAction } from '../recall/at-action.ts'
import { checkSpawn } from '../routing/routing.ts'
import { inSessionFolder } from '../session/client.ts'
import type { HookContext } from '../session/hook-context.ts'
import { isPaused } from '../session/pause.ts'
import { gatherReplies } from './parts.ts'

export async function onAction(app: App, given: HookContext, call: ToolCall): Promise<Reply> {
  const { action } = call
  const hook = action.kind === 'shell' && action.cwdUnknown ? inSessionFolder(app, given) : given
  if (action.kind === 'spawn') return isPaused(app, hook) ? {} : checkSpawn(app, hook, action)

  let passed: Omit<GuardResult, 'denial'> | undefined
  return gatherReplies(app, hook, {
    guard() {
      const { denial, ...rest } = checkAction(app, hook, action)
      // An allowed call skips recall, which could send it back and so waste the allowance.
      if (denial) return deny(app, hook, { ...call, action }, denial)
      passed = rest
      return undefined
    },
    recall: () => passed && recallAtAction(app, hook, passed, passed.written),
  })
}
