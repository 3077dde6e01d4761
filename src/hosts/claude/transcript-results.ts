import type { Step } from '../../core/conversation/entry.ts'
import { asFields, asList, asText, type Fields } from '../../core/json.ts'
import { textIn } from '../common/transcripts/tool-calls.ts'
import { ownWords } from './transcript-prompts.ts'

export type TypedIntoResult = { text: string; via: 'prompt' | 'rejection'; question?: string }

const REJECTION = "The user doesn't want to proceed with this tool use."
const BEFORE_REASON = 'the user said:\n'
const AFTER_REASON = "\n\nNote: The user's next message"
const HOST_REASON = 'The user wants to clarify these questions'

const NEVER_RAN =
  /^(?:The user doesn't want to|(?:<tool_use_error>)?(?:Sibling tool call errored|Cancelled: )|PreToolUse:|Permission (?:to use|for this)|\[Request interrupted)/

export function outcomeOf(result: Fields, record: Fields, output: string): Step['outcome'] {
  if (result.is_error === true) return record.toolDenialKind || NEVER_RAN.test(output) ? 'refused' : 'failed'
  const { backgroundTaskId, isAsync } = asFields(record.toolUseResult)
  const inBackground = backgroundTaskId || isAsync || output.startsWith('Command running in background')
  return inBackground ? 'running' : 'ok'
}

/** The reason given with a rejection, or an answer to the agent's question that was not one of its options. */
export function typedIntoResult(result: Fields, record: Fields): TypedIntoResult | undefined {
  if (result.is_error !== true) return freeAnswer(asFields(record.toolUseResult))
  const reason = asText(record.userFeedback) ?? reasonInWording(result, record)
  const text = reason === undefined || reason.startsWith(HOST_REASON) ? undefined : spoken(reason)
  return text === undefined ? undefined : { text, via: 'rejection' }
}

/** A reason can begin with a slash and be no command. */
const spoken = (reason: string): string | undefined =>
  reason.startsWith('/') ? reason.trim() : ownWords(reason)

/** A failed command's output begins with its exit code, so it cannot pass for the host's sentence. */
function reasonInWording(result: Fields, record: Fields): string | undefined {
  // The versions that write these fields also write `userFeedback` when there was any.
  if (record.toolDenialKind !== undefined || record.permissionDecision !== undefined) return undefined
  const output = textIn(result.content)
  const start = output.startsWith(REJECTION) ? output.indexOf(BEFORE_REASON) : -1
  return start < 0 ? undefined : output.slice(start + BEFORE_REASON.length).split(AFTER_REASON)[0]
}

function freeAnswer({ questions, answers }: Fields): TypedIntoResult | undefined {
  for (const { question, options } of asList(questions).map(asFields)) {
    const asked = asText(question) ?? ''
    const answer = asText(asFields(answers)[asked]) ?? ''
    const labels = asList(options).flatMap((option) => asText(asFields(option).label) ?? [])
    const text = spoken(withoutPicked(answer, labels))
    if (text) return { text, via: 'prompt', question: `ask "${asked}"` }
  }
  return undefined
}

/** Picked options come first, joined by commas, and what was typed comes last. */
function withoutPicked(answer: string, labels: readonly string[]): string {
  if (labels.includes(answer)) return ''
  const picked = labels.find((label) => answer.startsWith(`${label}, `))
  if (picked === undefined) return answer
  return withoutPicked(
    answer.slice(picked.length + 2),
    labels.filter((label) => label !== picked),
  )
}
