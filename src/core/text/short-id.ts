/** Crockford's base 32: nothing that reads like another character when someone types it back. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz'

/**
 * Eight characters that depend only on `text`. Records without a stored id get theirs from this,
 * so the result must never change. It is quick, and no defence against a chosen collision.
 */
export function shortId(text: string): string {
  let low = 0x811c9dc5
  let high = 0x9e3779b9
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index)
    low = Math.imul(low ^ unit, 0x01000193)
    high = Math.imul(high ^ unit, 0x5bd1e995)
    high ^= high >>> 15
  }
  return fourCharacters(low) + fourCharacters(high)
}

function fourCharacters(hash: number): string {
  const mixed = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b)
  return [27, 22, 17, 12].map((shift) => ALPHABET[(mixed >>> shift) & 31]).join('')
}
