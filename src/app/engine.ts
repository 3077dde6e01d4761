import { withTypedPrefix } from '../core/capture/offered-command.ts'
import { SECOND } from '../core/time.ts'
import type { HookCall, Host, HostEvent, Reply } from '../hosts/host.ts'
import { steadyNow } from '../store/processes.ts'
import type { App } from './app.ts'
import { onAction } from './events/action.ts'
import { reportFault } from './events/parts.ts'
import { onPrompt } from './events/prompt.ts'
import { onSessionStart } from './events/session-start.ts'
import { onStop } from './events/stop.ts'
import { onSubagentStart } from './events/subagent-start.ts'
import { holdContext, releaseContext } from './session/held-context.ts'
import { type HookContext, hookContextOf, recordActivity } from './session/hook-context.ts'

/** The hosts end a hook after 30 seconds, and then act as if it had said nothing. */
const HOOK_PATIENCE = 20 * SECOND

/** Answers one event. It never throws, and may be called many times at once. */
export async function handle(opened: App, host: Host, event: HostEvent): Promise<Reply> {
  const app = { ...opened, deadline: opened.deadline ?? steadyNow() + HOOK_PATIENCE }
  const hook = hookContextOf(host, event)
  const reply = await dispatch(app, hook, event).catch((cause) => reportFault(app, hook, event.kind, cause))
  // The agent reads why a call or a turn was sent back, and nothing of a prompt that is held back.
  const given = reply.block ? event.kind !== 'prompt' && reply.block : reply.context
  if (given) recordActivity(app, hook, { kind: 'injected', characters: given.length })
  return host.typedPrefix ? offeringOwnForm(reply, event, host.typedPrefix) : reply
}

/** Gives typed commands the host's prefix in what the user reads. A denial goes to the agent, and keeps plain `otw`. */
function offeringOwnForm(reply: Reply, { kind }: HostEvent, prefix: string): Reply {
  const parts = kind === 'prompt' ? (['notice', 'block'] as const) : (['notice', 'ask'] as const)
  const offered = { ...reply }
  for (const part of parts) if (reply[part]) offered[part] = withTypedPrefix(reply[part], prefix)
  return offered
}

/** The same in the host's own format: from its payload to what the hook prints. */
export async function respond(
  app: App,
  host: Host,
  call: Omit<HookCall, 'env' | 'userHome'>,
): Promise<string> {
  const event = host.readEvent({ ...call, env: app.env, userHome: app.userHome })
  return event ? host.renderReply(event, await handle(app, host, event)) : ''
}

async function dispatch(app: App, hook: HookContext, event: HostEvent): Promise<Reply> {
  switch (event.kind) {
    case 'session-start':
      return onSessionStart(app, hook, event)
    case 'subagent-start':
      return onSubagentStart(app, hook, event)
    case 'prompt':
      return onPrompt(app, hook, event)
    case 'action':
      return holdContext(app, hook, event.input, await onAction(app, hook, event))
    case 'action-done':
      return releaseContext(app, hook, event.input)
    case 'stop':
      return onStop(app, hook, event)
  }
}
