import type { Exchange } from '../conversation/exchange.ts'
import { type Labels, readLabels } from '../corrections/correction.ts'
import { asFields, asList, type Fields } from '../json.ts'
import { maskSecrets } from '../text/secrets.ts'
import { objectInAnswer } from './model-json.ts'

export type Verdict = { correction: false } | ({ correction: true } & Labels)

const MAX_CUES = 90
const MAX_TIES = 8
const MAX_LABEL_LENGTH = 80

/**
 * One entry per exchange, undefined where the judge gave no well-formed verdict.
 * `knownIds` are the corrections that the judge was shown, and the only ones it may relate to.
 */
export function readVerdicts(
  answer: string,
  exchanges: readonly Exchange[],
  knownIds: readonly string[],
): (Verdict | undefined)[] {
  const given = asList(objectInAnswer(answer)?.verdicts).map(asFields)
  // An index out of range means that the judge counted differently, so none of them can be trusted.
  const miscounted =
    given.some(({ index }) => index === exchanges.length) && !given.some(({ index }) => index === 0)
  return exchanges.map(({ reply }, position) => {
    const fields = miscounted ? undefined : given.find(({ index }) => index === position)
    if (typeof fields?.correction !== 'boolean') return undefined
    return fields.correction
      ? { correction: true, ...boundedLabels(fields, reply, knownIds) }
      : { correction: false }
  })
}

function boundedLabels(fields: Fields, reply: string, knownIds: readonly string[]): Labels {
  const labels = readLabels(fields, reply)
  const { durable, cues, relates } = labels
  return {
    ...labels,
    standing: durable && labels.standing,
    reach: durable ? labels.reach : undefined,
    cues: cues && bounded(cues, MAX_CUES),
    commands: bounded(labels.commands, MAX_TIES),
    paths: bounded(labels.paths, MAX_TIES),
    relates: relates && knownIds.includes(relates.id) ? relates : undefined,
  }
}

function bounded(texts: readonly string[], most: number): string[] {
  const short = texts
    .map((text) => text.trim())
    .filter((text) => text !== '' && text.length <= MAX_LABEL_LENGTH)
  return [...new Set(short)].slice(0, most).map(maskSecrets)
}
