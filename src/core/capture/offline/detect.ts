import type { Exchange } from '../../conversation/exchange.ts'
import type { Labels } from '../../corrections/correction.ts'
import { isRoutine } from '../routine.ts'
import type { Verdict } from '../verdict.ts'
import { type Evidence, gatherEvidence, weightOf } from './evidence.ts'
import { judgePlainRule, labelsOfRules, lastingSentences } from './rules.ts'
import { standsAlone } from './sentences.ts'
import { THRESHOLD } from './weights.ts'

/** A guess from the wording and the shape of the turn, in English and Korean, with no model. */
export function judgeOffline(exchange: Exchange): Verdict {
  if (mayObject(exchange)) {
    const evidence = gatherEvidence(exchange)
    if (weightOf(evidence.signals) >= THRESHOLD) return { correction: true, ...labelsFrom(evidence) }
  }
  return judgePlainRule(exchange)
}

/** False for a routine reply, and for a session's first message, whose complaints are about something else. */
export function mayObject({ request, answer, reply, via }: Exchange): boolean {
  const isFirst = via === 'prompt' && request === '' && answer === ''
  return !isFirst && !isRoutine(reply)
}

function labelsFrom({ sentences, signals }: Evidence): Labels {
  const labels = labelsOfRules(lastingSentences(sentences))
  const [weightiest] = sentences
    .filter((sentence) => weightOf(sentence.signals) > 0 && standsAlone(sentence))
    .sort((a, b) => weightOf(b.signals) - weightOf(a.signals))
  return {
    ...labels,
    kind: signals.find(({ kind }) => kind)?.kind ?? 'other',
    point: labels.durable ? labels.point : weightiest?.typed,
  }
}
