import { wordsOf } from './words.ts'

const ALWAYS_ENOUGH = 120

/** Words that point at something in the conversation, or only say that it went wrong. */
const POINTING =
  /^(?:undo|revert|redo|retry|second|third|previous|earlier|wait|hold|cancel|continu|correct|understand|stupid|idiot|nonsens|happen|되돌|취소|잠깐|멈춰|그만|번째|두번|첫번|이전|원래|撤销|重来)/

/** Marks of a rule, with which even everyday words make a point: "always ask first". */
const RULE =
  /\b(?:always|never|don'?t|do not|stop \w+ing|too \w+|only|before|without)\b|항상|절대|하지 ?마|지 ?말|먼저|ないで|必ず|不要|别/i

/** False for a quote such as "no, not that one", which tells an agent nothing outside its conversation. */
export function meansSomethingAlone(quote: string): boolean {
  if (quote.length > ALWAYS_ENOUGH) return true
  const words = wordsOf(quote).filter(({ text }) => !POINTING.test(text))
  return words.some(({ weight }) => weight >= 0.5) || words.length >= (RULE.test(quote) ? 1 : 3)
}
