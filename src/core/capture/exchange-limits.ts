import { ANSWER_LENGTH, type Exchange, GAP, OMISSION, REQUEST_LENGTH } from '../conversation/exchange.ts'
import { head, tail } from '../text/clip.ts'
import { ownLines } from '../text/own-words.ts'
import { maskSecrets } from '../text/secrets.ts'

/** Of a longer message the start and the end are kept: that is where people type around a paste. */
export const REPLY_LENGTH = 8000

/** Masking looks this far past a cut, so that it still recognises a secret which the cut runs through. */
const MARGIN = 8000

export function maskedHead(text: string, length: number): string {
  return head(maskSecrets(head(text, length + MARGIN)), length)
}

export function maskedTail(text: string, length: number): string {
  return tail(maskSecrets(tail(text, length + MARGIN)), length)
}

/** Masks and cuts an exchange. Nothing else may be written to disk or sent to a judge. */
export function prepareExchange({ request, answer, reply, via }: Exchange): Exchange {
  const half = Math.floor((REPLY_LENGTH - OMISSION.length) / 2)
  return {
    request: maskedHead(request, REQUEST_LENGTH),
    answer: maskedTail(answer, ANSWER_LENGTH),
    reply:
      reply.length <= REPLY_LENGTH
        ? maskSecrets(reply)
        : maskedHead(reply, half) + OMISSION + maskedTail(reply, half),
    via,
  }
}

/** The unbroken parts of a prepared reply. */
function spansOf(reply: string): string[] {
  return reply.split(OMISSION).map((span) => span.trim())
}

/** What is stored of a prepared reply: the parts that were typed or that hold its `point`, with each gap marked. */
export function quoteOf(reply: string, point?: string): string {
  const spans = spansOf(reply)
  const typed = spans.filter(
    (span) => spans.length === 1 || ownLines(span).length > 0 || (point && span.includes(point)),
  )
  return (typed.length > 0 ? typed : spans).join(GAP)
}

/** The forms in which a message may have been stored. Version 0.4 kept only one part of it. */
export function storedFormsOf(reply: string): string[] {
  return [...new Set([quoteOf(reply), spansOf(reply).join(GAP), ...spansOf(reply)])]
}
