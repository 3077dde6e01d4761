import type { Exchange } from '../conversation/exchange.ts'
import { type Labels, readLabels } from '../corrections/correction.ts'
import { asFields, asList, type Fields } from '../json.ts'
import { maskSecrets } from '../text/secrets.ts'
import { objectInAnswer } from './model-json.ts'

export type Verdict = { correction: false } | ({ correction: true } & Labels)

const MAX_CUES = 90
const MAX_TRIGGERS = 8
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
  const pointsAt = ({ point }: Fields, index: unknown): boolean =>
    typeof point === 'string' &&
    point.trim() !== '' &&
    exchanges[Number(index)]?.reply.includes(point.trim()) === true
  const isMisplaced = (fields: Fields): boolean =>
    !pointsAt(fields, fields.index) && exchanges.some((_, index) => pointsAt(fields, index))
  const startsAtZero = given.some(({ index }) => index === 0)
  const startsAtOne =
    !startsAtZero && given.some((fields) => fields.index === exchanges.length || isMisplaced(fields))
  // With no index 0 the model may have counted from 1, so a verdict's point must confirm its exchange.
  const isFor = (fields: Fields, position: number): boolean =>
    startsAtZero
      ? fields.index === position && !isMisplaced(fields)
      : fields.index === position + Number(startsAtOne) &&
        (pointsAt(fields, position) || exchanges.length === 1)
  return exchanges.map(({ reply }, position) => {
    const fields = given.find((each) => isFor(each, position))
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
    commands: bounded(labels.commands, MAX_TRIGGERS),
    paths: bounded(labels.paths, MAX_TRIGGERS),
    relates: relates && knownIds.includes(relates.id) ? relates : undefined,
  }
}

function bounded(texts: readonly string[], most: number): string[] {
  const short = texts
    .map((text) => text.trim())
    .filter((text) => text !== '' && text.length <= MAX_LABEL_LENGTH)
  return [...new Set(short)].slice(0, most).map(maskSecrets)
}
