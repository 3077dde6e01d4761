import { head, tidy } from '../text/clip.ts'
import { sha256Hex } from '../text/hash.ts'
import { maskSecrets } from '../text/secrets.ts'

/** Below the 800 characters that version 0.3 kept, so that its records match the full message. */
const COMPARED_LENGTH = 500

/** Equal for the same message, whether it was captured live, read from history or stored unmasked. */
export function comparable(quote: string): string {
  return head(tidy(maskSecrets(quote)).normalize('NFC'), COMPARED_LENGTH)
}

/** What stays of a forgotten quote: enough to recognise it, and none of its text. */
export function fingerprint(quote: string): string {
  return sha256Hex(comparable(quote))
}
