import type { EditAction, ShellAction } from '../../core/conversation/action.ts'
import type { Denial } from '../../core/guard/policy.ts'
import { asFields, asText } from '../../core/json.ts'
import { canonicalCommand } from '../../core/shell/canonical.ts'
import { head, shorten } from '../../core/text/clip.ts'
import { sha256Hex } from '../../core/text/hash.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import { shortId } from '../../core/text/short-id.ts'
import type { Reply, ToolCall } from '../../hosts/host.ts'
import { grantAllowance, offerCode, offerRetry, takeAllowance, takeRetry } from '../../store/allowances.ts'
import { type GuardLogEntry, logGuard } from '../../store/guard-log.ts'
import type { App } from '../app.ts'
import { reportFault } from '../events/parts.ts'
import { isIgnored } from '../projects.ts'
import { readClient } from '../session/client.ts'
import { type HookContext, recordActivity } from '../session/hook-context.ts'
import { checkAction } from './check.ts'
import { approvalText, bareDenial, denialText, reasonOf } from './denial-text.ts'
import { allowedRules, noteDenial } from './session-denials.ts'

type Call = Omit<ToolCall, 'kind' | 'action'> & { action: ShellAction | EditAction }

const LOGGED_LENGTH = 1000

/** Blocks the call, unless the user has allowed it. A fault in the data folder never lifts a denial. */
export function deny(app: App, hook: HookContext, call: Call, first: Denial): Reply {
  try {
    const denial = afterAllowedRules(app, hook, call, first)
    const digest = digestOf(hook, call)
    const retry = sha256Hex(`${hook.session} ${digest}`)
    const sender = call.sender ?? readClient(app, hook).sender
    const canAsk = call.canAsk === true && sender === 'person' && hook.session !== ''
    const isRetry = canAsk && takeRetry(app.dataDir, retry, app.now())
    if (!denial || takeAllowance(app.dataDir, digest, app.now())) {
      allowPatchWithin(app, hook, call)
      log(app, hook, call, denial ?? first, { outcome: 'allowed' })
      return {}
    }
    const { rule, key = rule } = denial
    const code = shortId(`${digest}${app.now()}${Math.random()}`).slice(0, 6)
    offerCode(app.dataDir, code, digest, app.now())
    noteDenial(app, hook, { code, rule, key })
    log(app, hook, call, denial, { outcome: isRetry ? 'asked' : 'denied', code })
    if (isRetry) return { ask: approvalText(app, denial) }

    if (canAsk) offerRetry(app.dataDir, retry, app.now())
    recordActivity(app, hook, { kind: 'denied', rule: key })
    const isHeard = (sender ?? 'person') === 'person'
    return { block: denialText(app, denial, { code, isHeard, canAsk }) }
  } catch (cause) {
    return { ...reportFault(app, hook, 'guard log', cause), block: bareDenial(first) }
  }
}

/** Another rule may object to the same call. */
function afterAllowedRules(
  app: App,
  hook: HookContext,
  { action }: Call,
  denial: Denial,
): Denial | undefined {
  const allowed = allowedRules(app, hook)
  if (!allowed.includes(denial.key ?? denial.rule)) return denial
  const guard = { ...app.settings.guard, disable: [...app.settings.guard.disable, ...allowed] }
  return checkAction({ ...app, settings: { ...app.settings, guard } }, hook, action).denial
}

function digestOf({ project, cwd }: HookContext, { action, input }: Call): string {
  const content =
    action.kind === 'shell' ? canonicalCommand(action) : (asText(asFields(input).command)?.trim() ?? input)
  return sha256Hex(JSON.stringify([project?.key, cwd, action.kind, content]))
}

/** A host may ask twice about `apply_patch` in a shell command: for the command, and then for the patch. */
function allowPatchWithin(app: App, hook: HookContext, { action }: Call): void {
  if (action.kind !== 'shell') return
  const patch = /\*\*\* Begin Patch.*\*\*\* End Patch/s.exec(action.command)?.[0]
  if (patch)
    grantAllowance(
      app.dataDir,
      digestOf(hook, { action: { kind: 'edit', changes: [] }, input: { command: patch } }),
      app.now(),
    )
}

function log(
  app: App,
  hook: HookContext,
  { action }: Call,
  denial: Denial,
  entry: Pick<GuardLogEntry, 'outcome' | 'code'>,
): void {
  const { project, host } = hook
  if (project && isIgnored(app, project.folder)) return
  const text =
    action.kind === 'shell'
      ? action.command
      : action.changes.map(({ effect, path }) => `${effect} ${path}`).join(', ')
  logGuard(app.dataDir, {
    at: app.now(),
    ...entry,
    rule: denial.rule,
    call: logged(text),
    part: logged(denial.part),
    reason: reasonOf(denial),
    host: host.name,
    project: project?.key,
    folder: project?.folder,
  })
}

/** Masked before the final cut, which could leave half a secret that no longer looks like one. */
const logged = (text: string): string => shorten(maskSecrets(head(text, 8 * LOGGED_LENGTH)), LOGGED_LENGTH)
