import type { Correction } from '../corrections/correction.ts'
import { head, tidy } from '../text/clip.ts'
import { maskSecrets } from '../text/secrets.ts'

const MOST_READ = 20_000

const SENTENCE_END = /(?<=[.!?] |[。！？\n])/
const RULE_WORDS =
  /\b(?:always|never|don'?t|do not|must|have to|should|stop|instead|only|every|from now on|use)\b|항상|절대|무조건|반드시|앞으로|말고|지 ?마|[해어아]야|금지|ないで|必ず|やめて|にして|不要|必须|别|一律/gi

/**
 * The part of a quote that is shown: masked, on one line, and at most `length` long. Of a longer
 * message that is the judge's point, or else the sentence that reads most like a rule, with as many
 * of its neighbours as fit.
 */
export function excerptOf(
  { quote, point }: Pick<Correction, 'quote' | 'point'>,
  length: number,
  { hasNoSecret = false } = {},
): string {
  const mask = (text: string): string => (hasNoSecret ? text : maskSecrets(text))
  const pointAt = point && quote.length > MOST_READ ? quote.indexOf(point) : 0
  const masked = mask(head(quote.slice(Math.max(0, pointAt - MOST_READ / 2)), MOST_READ))
  const whole = tidy(masked)
  if (whole.length <= length) return whole

  const sentences = masked.split(SENTENCE_END).map(tidy).filter(Boolean)
  const judged = tidy(mask(point ?? ''))
  const core = judged && whole.includes(judged) ? judged : mostLikeARule(sentences)
  const room = length - 2
  let start = Math.max(0, whole.indexOf(core))
  let end = start + core.length
  if (core.length > room) {
    // One long sentence: its rule may come late.
    const rule = judged ? 0 : Math.max(0, core.search(RULE_WORDS))
    if (rule > room / 2)
      start = whole.indexOf(' ', Math.min(start + rule - room / 4, end - room)) + 1 || start
    end = start + head(whole.slice(start), room).length
  } else {
    const bounds = boundsOf(whole, sentences)
    const from = (limit: number): number => bounds.find((at) => at <= start && at >= limit) ?? start
    start = Math.max(from(end - room), bounds.filter((at) => at <= start).at(-1) ?? 0)
    end = Math.max(end, ...bounds.map((at) => (at - start <= room ? at : 0)))
    start = from(end - room)
  }
  return `${start > 0 ? '…' : ''}${whole.slice(start, end).trim()}${end < whole.length ? '…' : ''}`
}

/** Of equals the last, since people tell the story first and then say what they want. */
function mostLikeARule(sentences: readonly string[]): string {
  const marks = sentences.map((sentence) => Math.min(3, sentence.match(RULE_WORDS)?.length ?? 0))
  const most = Math.max(...marks)
  return sentences[most > 0 ? marks.lastIndexOf(most) : 0] ?? ''
}

/** Where each sentence starts in `whole`, and where the last one ends. */
function boundsOf(whole: string, sentences: readonly string[]): number[] {
  let searched = 0
  const starts = sentences.map((sentence) => {
    const start = whole.indexOf(sentence, searched)
    searched = start + sentence.length
    return start
  })
  return [...starts, whole.length]
}
