import type { EditAction, ShellAction } from '../../core/conversation/action.ts'
import type { Denial } from '../../core/guard/policy.ts'
import { asFields, asText } from '../../core/json.ts'
import { quoteLine } from '../../core/recall/block.ts'
import { head, shorten } from '../../core/text/clip.ts'
import { sha256Hex } from '../../core/text/hash.ts'
import { plain } from '../../core/text/printable.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import { shortId } from '../../core/text/short-id.ts'
import type { Reply, Sender } from '../../hosts/host.ts'
import { grantAllowance, offerCode, takeAllowance } from '../../store/allowances.ts'
import { readStore } from '../../store/corrections-file.ts'
import { type GuardLogEntry, logGuard } from '../../store/guard-log.ts'
import { correctionsBehind } from '../../store/improvements.ts'
import type { App } from '../app.ts'
import { reportFault } from '../events/parts.ts'
import { otwCommand } from '../installation.ts'
import { isIgnored } from '../projects.ts'
import { readClient } from '../session/client.ts'
import { type HookContext, recordActivity } from '../session/hook-context.ts'

/** `input` is the tool's whole input, which tells one edit of a file from another. */
type Call = { action: ShellAction | EditAction; input: unknown; sender?: Sender }

const MAX_QUOTES = 3
const LOGGED_LENGTH = 400

/** Blocks the call, unless the user has allowed it. A fault in the data folder never lifts a denial. */
export function deny(app: App, hook: HookContext, call: Call, denial: Denial): Reply {
  const lines = [`[off-the-wall] Denied by ${denial.rule}. ${explain(denial)}`]
  try {
    const digest = digestOf(hook, call)
    if (takeAllowance(app.dataDir, digest, app.now())) {
      allowPatchWithin(app, hook, call)
      log(app, hook, call, { outcome: 'allowed', rule: denial.rule })
      return {}
    }
    const code = shortId(`${digest}${app.now()}${Math.random()}`).slice(0, 6)
    offerCode(app.dataDir, code, digest, app.now())
    log(app, hook, call, { outcome: 'denied', rule: denial.rule, code })
    recordActivity(app, hook, { kind: 'denied', rule: denial.rule })
    // Only a person's prompt is read as a command, so anywhere else the way through is a terminal.
    const isHeard = (call.sender ?? readClient(app, hook).sender ?? 'person') === 'person'
    const how = isHeard
      ? `type: otw allow ${code}`
      : `run in a terminal: ${otwCommand(app)} guard allow ${code}`
    lines.push(`If this exact call is needed, stop and ask the user to ${how}`)
    lines.splice(1, 0, ...quotesBehind(app, denial))
    return { block: lines.join('\n') }
  } catch (cause) {
    return { ...reportFault(app, hook, 'guard log', cause), block: lines.join('\n') }
  }
}

function digestOf({ project, cwd }: HookContext, { action, input }: Call): string {
  const content = action.kind === 'shell' ? action : (asText(asFields(input).command)?.trim() ?? input)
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

function explain({ reason, instead }: Denial): string {
  return plain(maskSecrets(`${reason} ${instead}`))
}

function quotesBehind(app: App, denial: Denial): string[] {
  const ids = denial.corrections ?? correctionsBehind(app.dataDir, denial.rule)
  if (ids.length === 0) return []
  const corrections = readStore(app.dataDir).corrections.filter(({ id }) => ids.includes(id))
  const newest = corrections.sort((a, b) => b.at - a.at).slice(0, MAX_QUOTES)
  if (newest.length === 0) return []
  return ['The user said:', ...newest.map((correction) => quoteLine(correction, app.settings.quoteLength))]
}

function log(
  app: App,
  hook: HookContext,
  { action }: Call,
  entry: Pick<GuardLogEntry, 'outcome' | 'rule' | 'code'>,
): void {
  const { project, host } = hook
  if (project && isIgnored(app, project.folder)) return
  const text =
    action.kind === 'shell'
      ? action.command
      : action.changes.map(({ effect, path }) => `${effect} ${path}`).join(', ')
  // Masked before the final cut, which could leave half a secret that no longer looks like one.
  const call = shorten(maskSecrets(head(text, 20 * LOGGED_LENGTH)), LOGGED_LENGTH)
  logGuard(app.dataDir, {
    at: app.now(),
    ...entry,
    call,
    host: host.name,
    project: project?.key,
    folder: project?.folder,
  })
}
