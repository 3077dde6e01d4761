import type { Entry, Step } from '../../core/conversation/entry.ts'
import { asFields, asText, type Fields, parseFields } from '../../core/json.ts'
import { type Calls, textIn } from '../common/transcripts/tool-calls.ts'
import { actionOfEnd, actionsInScript, callOf, folderOf } from './transcript-tools.ts'

type Result = { outcome: Step['outcome']; output: string; process?: string }

const END_TYPES = ['exec_command_end', 'patch_apply_end', 'CommandExecution', 'FileChange']
const EXIT_CODE = /^(?:Process exited with code|Exit code:) (-?\d+)$/m
const STILL_RUNNING = /^Process running with session ID (\d+)$/m
const NEVER_RAN = /blocked by PreToolUse hook|rejected by user|^aborted by user/
const FAILED = /^(?:Script failed|apply_patch verification failed|\w+ failed|failed (?:to|in) )/
const OUTPUT_HEADING = '\nOutput:\n'

/**
 * A step can be recorded twice: as the model's call with its output, and as an event when it ends.
 * Which of them a file holds depends on the version, so the first to give an outcome counts.
 */
export function followSteps(calls: Calls) {
  const settled = new Set<string>()
  /** The call that started each process which outlived it, by the process and by each later poll. */
  const starters = new Map<string, string>()
  /** A script runs its own tools. Newer versions report each as it ends, and older ones do not. */
  let script: { id: string; source: string; reported: boolean } | undefined

  function readItem(item: Fields, at: number, cwd: string | undefined): Entry[] {
    const id = asText(item.call_id) ?? ''
    if (asText(item.type)?.endsWith('_call_output')) return readOutput(id, resultOf(item.output), at)
    if (!/^(?:function|custom_tool|local_shell)_call$/.test(asText(item.type) ?? '')) return []
    if (item.name === 'write_stdin') {
      const starter = starters.get(String(parseFields(asText(item.arguments) ?? '')?.session_id))
      if (starter) starters.set(id, starter)
      return []
    }
    if (item.name === 'exec') script = { id, source: asText(item.input) ?? '', reported: false }
    calls.open(id, callOf(item, cwd))
    return []
  }

  function readOutput(callId: string, { outcome, output, process }: Result, at: number): Entry[] {
    const id = starters.get(callId) ?? callId
    const call = calls.get(id)
    if (!call) return []
    if (process) {
      starters.set(process, id)
      return []
    }
    settled.add(id)
    if (script?.id !== id) return calls.close(id, at, outcome, output)
    calls.drop(id)
    const actions = script.reported ? [] : actionsInScript(script.source)
    return actions.flatMap((action) =>
      calls.stepOf(id, { ...call, action }, at, outcomeOfScript(outcome, output), output),
    )
  }

  function readEnd(end: Fields, at: number, cwd: string | undefined): Entry[] {
    const id = asText(end.call_id) ?? asText(end.id) ?? ''
    if (!END_TYPES.includes(asText(end.type) ?? '') || settled.has(id)) return []
    if (script) script.reported = true
    if (id) settled.add(id)
    calls.drop(id)
    const failed = end.status === 'failed' || end.success === false || Boolean(end.exit_code)
    const outcome = end.status === 'declined' ? 'refused' : failed ? 'failed' : 'ok'
    const output = asText(end.aggregated_output) ?? `${asText(end.stdout) ?? ''}${asText(end.stderr) ?? ''}`
    return calls.stepOf(id, { action: actionOfEnd(end), cwd: folderOf(end.cwd) ?? cwd }, at, outcome, output)
  }

  return { readItem, readEnd }
}

function resultOf(raw: unknown): Result {
  const text = textIn(raw)
  const wrapped = text.startsWith('{"output"') ? parseFields(text) : undefined
  if (wrapped) {
    const outcome = asFields(wrapped.metadata).exit_code ? 'failed' : 'ok'
    return { outcome, output: asText(wrapped.output) ?? '' }
  }
  // Only the lines above the heading are Codex's own. A command can print anything below it.
  const heading = text.indexOf(OUTPUT_HEADING)
  const header = heading < 0 ? text.slice(0, 200) : text.slice(0, heading)
  const output = heading < 0 ? text : text.slice(heading + OUTPUT_HEADING.length)
  if (NEVER_RAN.test(header)) return { outcome: 'refused', output }
  const failed = FAILED.test(header) || Number(EXIT_CODE.exec(header)?.[1] ?? 0) !== 0
  return { outcome: failed ? 'failed' : 'ok', output, process: STILL_RUNNING.exec(header)?.[1] }
}

/** A script prints what it likes, often the whole result of the tool that it called. */
function outcomeOfScript(outcome: Step['outcome'], output: string): Step['outcome'] {
  if (outcome !== 'ok') return NEVER_RAN.test(output) ? 'refused' : outcome
  if (/"exit_code":-?[1-9]/.test(output)) return 'failed'
  return /"session_id":\d/.test(output) && !output.includes('"exit_code":') ? 'running' : 'ok'
}
