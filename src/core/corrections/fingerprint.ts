import { head, tidy } from '../text/clip.ts'
import { sha256Hex } from '../text/hash.ts'
import { maskSecrets } from '../text/secrets.ts'

/** Version 0.3 kept this much of a message, and did not mask it. */
const OLD_QUOTE_LENGTH = 800
const COMPARED_OPENING = 400

/** Equal for the same message, whether it was captured live, read from history or stored unmasked. */
export function comparable(quote: string): string {
  return tidy(maskSecrets(quote)).normalize('NFC')
}

/** Whether a stored quote is this message, or as much of it as version 0.3 kept. */
export function isQuoteOf(stored: string, message: string): boolean {
  const [kept, whole] = [comparable(stored), comparable(message)]
  return (
    kept === whole || (stored.length === OLD_QUOTE_LENGTH && whole.startsWith(head(kept, COMPARED_OPENING)))
  )
}

/** The opening by which candidates for `isQuoteOf` are found. */
export function openingOf(quote: string): string {
  return head(comparable(quote), COMPARED_OPENING)
}

/** What stays of a forgotten quote: enough to recognise it, and none of its text. */
export function fingerprint(quote: string): string {
  return sha256Hex(openingOf(quote))
}
