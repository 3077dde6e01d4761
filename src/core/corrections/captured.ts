import { quoteOf } from '../capture/exchange-limits.ts'
import { type Exchange, GAP, OMISSION } from '../conversation/exchange.ts'
import { type Correction, idFor, type Labels, type Place, readLabels } from './correction.ts'

/** A message that a judge took for a correction, before it is stored. */
export type CapturedCorrection = {
  /** As `prepareExchange` returned it. */
  exchange: Exchange
  labels: Labels
  at: number
  place: Place
  host: string
  src: 'live' | 'history'
  sessionId?: string
  judge?: 'offline'
}

export function correctionFrom({
  exchange,
  labels,
  at,
  place,
  host,
  src,
  sessionId,
  judge,
}: CapturedCorrection): Correction {
  const quote = quoteOf(exchange.reply, labels.point)
  return {
    id: idFor({ project: place.project, at, quote }),
    at,
    quote,
    about: exchange.request,
    host,
    src,
    origin: src === 'live' ? 'interactive-user' : 'history-user',
    sessionId,
    judge,
    ...place,
    ...readLabels({ ...labels, point: acrossGaps(labels.point?.replaceAll(OMISSION, GAP), quote) }, quote),
    pinned: false,
    global: labels.durable && labels.reach === 'everywhere',
  }
}

const LONGEST_POINT = 400

/** Half of a sentence that a paste divides can say the opposite of the whole, so a point takes in the other half. */
function acrossGaps(point: string | undefined, quote: string): string | undefined {
  if (!point || !quote.includes(GAP)) return point
  const sentence = quote
    .split(/(?<=[.!?。])\s+|\n/)
    .find((each) => each.includes(point) && each.includes(GAP))
  return sentence && sentence.length <= LONGEST_POINT ? sentence : point
}
