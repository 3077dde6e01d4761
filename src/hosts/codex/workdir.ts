import { asFields, asText, type Fields, parseFields } from '../../core/json.ts'
import { isWindowsPath, resolvePath } from '../../core/shell/paths.ts'
import { bytesAt } from '../common/transcripts/lines.ts'
import { transcriptSize } from '../common/transcripts/transcript-bytes.ts'

const WINDOW = 1024 * 1024
const MAX_SCRIPT = 100_000

const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\$]|\\.|\$(?!\{))*`/.source
const PROPERTY = `\\s*["']?(\\w+)["']?\\s*:\\s*(${STRING}|\\w+)\\s*(?:,|(?=\\}))`

/**
 * The folder in which a shell command is about to run. Some versions of Codex leave a call's `workdir` out of
 * the hook's payload, but write the call to the transcript first. Undefined on any doubt.
 */
export function workdirOfPendingCall(transcript: string, command: string, cwd: string): string | undefined {
  const pending = new Map<unknown, Fields>()
  let turnFolder: string | undefined
  for (const { type, payload: raw } of lastRecords(transcript)) {
    const payload = asFields(raw)
    const kind = asText(payload.type) ?? ''
    if (type === 'turn_context') turnFolder = asText(payload.cwd)
    else if (kind.endsWith('_call')) pending.set(payload.call_id, payload)
    else if (kind.endsWith('_call_output')) pending.delete(payload.call_id)
    else if (kind === 'task_started') pending.clear()
  }

  const calls = [...pending.values()].flatMap(argumentsOf)
  if (calls.includes(undefined)) return undefined
  const folders = calls
    .filter((call) => (call?.cmd ?? call?.command) === command)
    .map((call) => {
      const workdir = asText(call?.workdir)
      if (workdir === undefined) return cwd
      if (workdir.startsWith('/') || isWindowsPath(workdir)) return workdir
      // Not from `cwd`, to which a newer Codex has already applied it.
      return turnFolder && resolvePath(turnFolder, workdir)
    })
  return new Set(folders).size === 1 ? folders[0] : undefined
}

function lastRecords(transcript: string): Fields[] {
  try {
    const tail = bytesAt(transcript, Math.max(0, transcriptSize(transcript) - WINDOW), WINDOW)
    return tail
      .toString('utf8')
      .split('\n')
      .map((line) => parseFields(line) ?? {})
  } catch {
    return []
  }
}

/** The arguments of each shell call in a model's call. Undefined for one whose arguments a script computes. */
function argumentsOf({ name, input, arguments: json }: Fields): (Fields | undefined)[] {
  if (name !== 'exec') return [parseFields(asText(json) ?? '') ?? {}]
  const script = asText(input) ?? ''
  if (script.length > MAX_SCRIPT) return [undefined]
  const literalCall = new RegExp(`exec_command\\(\\s*\\{((?:${PROPERTY})*)\\s*\\}\\s*\\)|exec_command`, 'g')
  return [...script.matchAll(literalCall)].map(([, properties]) => {
    if (properties === undefined) return undefined
    const found = [...`${properties}}`.matchAll(new RegExp(PROPERTY, 'g'))]
    const fields: Fields = Object.fromEntries(found.map(([, key, value = '']) => [key, stringOf(value)]))
    return fields.cmd === undefined || ('workdir' in fields && fields.workdir === undefined)
      ? undefined
      : fields
  })
}

/** Undefined for a name or a number. */
function stringOf(literal: string): string | undefined {
  if (/^\w/.test(literal)) return undefined
  const asJson = literal
    .slice(1, -1)
    .replace(
      /\\(['`$])|\\.|["\n\t]/gs,
      (found, plain) => plain ?? (found.length > 1 ? found : JSON.stringify(found).slice(1, -1)),
    )
  return asText(parseFields(`{"text":"${asJson}"}`)?.text)
}
