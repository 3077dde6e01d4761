import { objectInAnswer } from '../capture/model-json.ts'
import type { Correction } from '../corrections/correction.ts'
import { asFields, asText, asTexts } from '../json.ts'
import type { Result } from '../result.ts'
import { head, shorten, tidy } from '../text/clip.ts'
import { maskSecrets } from '../text/secrets.ts'
import type { Complaint, Pattern } from './complaint.ts'
import { FINDINGS_MARK } from './instructions.ts'
import { readRemedy } from './remedy.ts'

const MAX_PATTERNS = 20
const MAX_ANSWER_LENGTH = 100_000

/** This many words in a row make a quotation. */
const QUOTED_WORDS = 5
const QUOTED_KOREAN_WORDS = 4

/** All of a model's patterns, or why none is taken. The reason repeats none of the user's words. */
export function readFindings(answer: string, complaints: readonly Complaint[]): Result<Pattern[]> {
  const listed = objectInAnswer(head(answer, MAX_ANSWER_LENGTH))?.patterns
  if (!Array.isArray(listed))
    return { ok: false, reason: 'the findings are not a JSON object with a list of "patterns"' }
  if (listed.length > MAX_PATTERNS)
    return { ok: false, reason: `there are more than ${MAX_PATTERNS} patterns` }
  const patterns: Pattern[] = []
  for (const [index, value] of listed.entries()) {
    const pattern = readPattern(value, complaints)
    if (!pattern.ok) return { ok: false, reason: `pattern ${index + 1}: ${pattern.reason}` }
    patterns.push(pattern.value)
  }
  return { ok: true, value: patterns }
}

/** The same for an agent's final message, in which only the last marked block counts. */
export function readMarkedFindings(message: string, complaints: readonly Complaint[]): Result<Pattern[]> {
  const start = Math.max(...['```', '```json '].map((fence) => message.lastIndexOf(fence + FINDINGS_MARK)))
  if (start < 0) return { ok: false, reason: `the message has no ${FINDINGS_MARK} block` }
  const [block = ''] = message.slice(start).split(/\n[ \t]*```/, 1)
  return readFindings(block, complaints)
}

function readPattern(value: unknown, complaints: readonly Complaint[]): Result<Pattern> {
  const fields = asFields(value)
  const from = [...new Set(asTexts(fields.from))]
  if (from.length === 0 || !from.every((id) => complaints.some((complaint) => complaint.id === id)))
    return { ok: false, reason: '"from" must list ids of the given complaints' }
  const read = readRemedy(fields.remedy)
  if (!read.ok) return read
  const remedy = read.value
  if (remedy.kind === 'checklist' && complaints.some(({ correction }) => quotes(remedy.text, correction)))
    return { ok: false, reason: `"text" repeats the user's own words; say it in other words` }
  const summary = asText(fields.summary)
  return { ok: true, value: { summary: summary && shorten(tidy(maskSecrets(summary)), 100), from, remedy } }
}

const wordsIn = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? []

function quotes(text: string, { quote, point = '' }: Correction): boolean {
  const words = wordsIn(text)
  const spaced = (list: string[]): string => ` ${list.join(' ')} `
  const said = spaced(wordsIn(quote))
  const length = /[가-힣]/.test(text) ? QUOTED_KOREAN_WORDS : QUOTED_WORDS
  const holdsRun = words.some(
    (_, at) => at + length <= words.length && said.includes(spaced(words.slice(at, at + length))),
  )
  const holdsAll = [quote, point]
    .map(wordsIn)
    .some((all) => all.length > 1 && spaced(words).includes(spaced(all)))
  return holdsRun || holdsAll
}
