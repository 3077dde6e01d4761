import { spansOf } from '../capture/exchange-limits.ts'
import type { Exchange } from '../conversation/exchange.ts'
import type { HostName } from '../conversation/host-name.ts'
import { ownLines } from '../text/own-words.ts'
import { type Correction, idFor, type Labels, type Place, readLabels } from './correction.ts'

/** A message that a judge took for a correction, before it is stored. */
export type Finding = {
  /** As `prepareExchange` returned it. */
  exchange: Exchange
  labels: Labels
  at: number
  place: Place
  host: HostName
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
}: Finding): Correction {
  const spans = spansOf(exchange.reply)
  const quote = spans.find((span) => labels.point && span.includes(labels.point)) ?? mostTyped(spans)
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
    ...readLabels(labels, quote),
    pinned: false,
    global: labels.durable && labels.reach === 'everywhere',
  }
}

/** Beside a long paste, the end that holds more of the person's own wording. */
function mostTyped(spans: readonly string[]): string {
  const typedLength = (span: string): number => ownLines(span).join('').length
  return spans.reduce((best, span) => (typedLength(span) > typedLength(best) ? span : best))
}
