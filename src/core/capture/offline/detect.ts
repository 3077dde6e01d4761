import type { Exchange } from '../../conversation/exchange.ts'
import { isRoutine } from '../routine.ts'
import type { Verdict } from '../verdict.ts'
import { gatherEvidence, weightOf } from './evidence.ts'
import { labelsFrom, statesRule } from './labels.ts'
import { ENOUGH } from './signal.ts'

/** A guess from the wording and the shape of the turn, in English and Korean, with no model. */
export function judgeOffline(exchange: Exchange): Verdict {
  if (isRoutine(exchange.reply)) return { correction: false }
  const evidence = gatherEvidence(exchange)
  // Before the agent has done anything, a complaint is about something else.
  const isFirst = exchange.via === 'prompt' && exchange.request === '' && exchange.answer === ''
  if (isFirst) {
    const sentences = evidence.sentences.filter(statesRule)
    if (sentences.length === 0) return { correction: false }
    return { correction: true, ...labelsFrom({ sentences, signals: [] }), kind: 'preference' }
  }
  return weightOf(evidence.signals) >= ENOUGH
    ? { correction: true, ...labelsFrom(evidence) }
    : { correction: false }
}
