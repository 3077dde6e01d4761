import { ANSWER_LENGTH, type Exchange } from '../../conversation/exchange.ts'
import { head, tail } from '../../text/clip.ts'
import { REPLY_LENGTH } from '../exchange-limits.ts'
import { COUNTER_SIGNALS } from './counter-signals.ts'
import { ENGLISH_SIGNALS } from './english-signals.ts'
import { KOREAN_SIGNALS } from './korean-signals.ts'
import { lastingSentences } from './rules.ts'
import { type Sentence, sentencesOf, typedLength } from './sentences.ts'
import type { Signal, WordingSignal } from './signal.ts'
import { TURN_SIGNALS } from './turn-signals.ts'
import { WEIGHTS } from './weights.ts'

export type MarkedSentence = Sentence & { signals: WordingSignal[] }

export type Evidence = {
  sentences: MarkedSentence[]
  /** Every signal that holds, one to a name, in the order of the tables. */
  signals: Signal[]
}

// People who object do so at once. Further on, the same words mostly describe a design or belong to a paste.
const LEADING_SENTENCES = 2
const LEADING_CHARACTERS = 60

/** "It would fail" and "when it breaks" report no fault. "When I run it" and "I would rather" are not supposed. */
const SUPPOSITION = /\b(?:if|when(?! i )|(?<!\bi )would|might|maybe)\b/

export function gatherEvidence({ answer, reply, via }: Exchange): Evidence {
  const wordings = [...ENGLISH_SIGNALS, ...KOREAN_SIGNALS, ...COUNTER_SIGNALS]
  const sentences = sentencesOf(reply).map((sentence, index) => ({
    ...sentence,
    signals: wordings.filter((signal) => holdsIn(signal, sentence, index)),
  }))
  const worded = wordings.filter((signal) => sentences.some(({ signals }) => signals.includes(signal)))
  const turn = {
    answer: tail(answer, ANSWER_LENGTH),
    reply: head(reply, REPLY_LENGTH),
    via,
    objections: worded.map(({ name }) => name).filter((name) => WEIGHTS[name] > 0),
    ownLength: typedLength(sentences),
    statesRule: lastingSentences(sentences).length > 0,
  }
  const held = [...worded, ...TURN_SIGNALS.filter(({ holds }) => holds(turn))]
  return { sentences, signals: [...new Map(held.map((signal) => [signal.name, signal])).values()] }
}

function holdsIn({ pattern, where }: WordingSignal, { plain }: Sentence, index: number): boolean {
  if (where === 'anywhere') return pattern.test(plain)
  if (where === 'opening') return index === 0 && pattern.test(plain)
  if (index >= LEADING_SENTENCES || SUPPOSITION.test(plain)) return false
  const start = plain.search(pattern)
  return start >= 0 && start < LEADING_CHARACTERS
}

export function weightOf(signals: readonly Signal[]): number {
  return signals.reduce((total, { name }) => total + WEIGHTS[name], 0)
}
