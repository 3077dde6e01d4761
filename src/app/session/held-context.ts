import { shortId } from '../../core/text/short-id.ts'
import type { Reply } from '../../hosts/host.ts'
import { holdText, takeHeldText } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import type { HookContext } from './hook-context.ts'

/* For a host that takes context only after a tool call. A call has no id there, and is known by its input. */

const keyOf = (input: unknown): string => shortId(JSON.stringify(input ?? null))

export function holdContext(app: App, hook: HookContext, input: unknown, reply: Reply): Reply {
  const { context, ...rest } = reply
  if (!hook.host.limits.contextAfterAction || !context || reply.block) return reply
  holdText(app.dataDir, hook, keyOf(input), context)
  return rest
}

export function releaseContext(app: App, hook: HookContext, input: unknown): Reply {
  return { context: takeHeldText(app.dataDir, hook, keyOf(input)) }
}
