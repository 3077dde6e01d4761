import type { Action } from '../../core/conversation/action.ts'
import type { HookReply } from '../../hosts/hook-protocol.ts'
import type { App } from '../app.ts'
import { checkAction } from '../guard/check.ts'
import { recallAtAction } from '../recall/at-action.ts'
import { isPaused } from './pause.ts'
import { gatherReplies } from './replies.ts'
import type { Visit } from './visit.ts'

/** `input` is the tool's whole input. It tells one edit of a file from another. */
export async function beforeAction(
  app: App,
  visit: Visit,
  action: Action,
  input: unknown,
): Promise<HookReply> {
  if (action.kind === 'spawn') {
    if (isPaused(app, visit)) return {}
    const { checkSpawn } = await import('../routing/check-spawn.ts')
    return checkSpawn(app, visit, action)
  }

  let passed: { commands: string[][]; paths: string[] } | undefined
  return gatherReplies(app, visit, {
    async guard() {
      const { denial, commands, paths } = await checkAction(app, visit, action)
      if (!denial) {
        passed = { commands, paths }
        return undefined
      }
      // An allowed call skips recall, which could send it back and so waste the allowance.
      const { deny } = await import('../guard/deny.ts')
      return deny(app, visit, { action, input }, denial)
    },
    recall: () =>
      passed &&
      recallAtAction(
        app,
        visit,
        passed,
        action.kind === 'edit'
          ? action.changes.flatMap(({ path, after }) => (after ? { path, text: after } : []))
          : [],
      ),
  })
}
