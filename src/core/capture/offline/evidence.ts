import { ANSWER_LENGTH, type Exchange, REQUEST_LENGTH } from '../../conversation/exchange.ts'
import { head, tail } from '../../text/clip.ts'
import { REPLY_LENGTH } from '../exchange-limits.ts'
import { COUNTER_SIGNALS } from './counter-signals.ts'
import { ENGLISH_SIGNALS } from './english-signals.ts'
import { KOREAN_SIGNALS } from './korean-signals.ts'
import { type Sentence, sentencesOf } from './sentences.ts'
import type { Signal, WordingSignal } from './signal.ts'
import { TURN_SIGNALS } from './turn-signals.ts'

export type MarkedSentence = Sentence & { signals: WordingSignal[] }

export type Evidence = {
  sentences: MarkedSentence[]
  /** Every signal that holds, once, heaviest first. */
  signals: Signal[]
}

export function gatherEvidence({ request, answer, reply, via }: Exchange): Evidence {
  const wordings = [...ENGLISH_SIGNALS, ...KOREAN_SIGNALS, ...COUNTER_SIGNALS]
  const sentences = sentencesOf(reply).map((sentence, index) => ({
    ...sentence,
    signals: wordings.filter(
      ({ pattern, opening }) => (index === 0 || !opening) && pattern.test(sentence.plain),
    ),
  }))
  const worded = wordings.filter((signal) => sentences.some(({ signals }) => signals.includes(signal)))
  const turn = {
    request: head(request, REQUEST_LENGTH),
    answer: tail(answer, ANSWER_LENGTH),
    reply: head(reply, REPLY_LENGTH),
    via,
    findsFault: worded.some(({ kind, ofTheWork }) => kind === 'wrong' || ofTheWork),
    objection: Math.max(0, ...worded.map(({ weight }) => weight)),
    ownLength: sentences.reduce((sum, { typed }) => sum + typed.length, 0),
  }
  const signals = [...worded, ...TURN_SIGNALS.filter(({ holds }) => holds(turn))]
  return { sentences, signals: signals.sort((a, b) => b.weight - a.weight) }
}

/** Any long message has a "but", a "not" and a "should", so such faint signals add up to this at most. */
const FAINT = 4

export function weightOf(signals: readonly Signal[]): number {
  const sum = (some: Signal[]): number => some.reduce((total, { weight }) => total + weight, 0)
  const isFaint = ({ weight }: Signal): boolean => weight > 0 && weight <= FAINT
  return sum(signals.filter((signal) => !isFaint(signal))) + Math.min(FAINT, sum(signals.filter(isFaint)))
}
