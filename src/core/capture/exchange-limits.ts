import { ANSWER_LENGTH, type Exchange, OMISSION, REQUEST_LENGTH } from '../conversation/exchange.ts'
import { head, tail } from '../text/clip.ts'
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

/** The unbroken stretches of a prepared reply. A quote is one of them, so it is always an exact span. */
export function spansOf(reply: string): string[] {
  return reply.split(OMISSION).map((span) => span.trim())
}
