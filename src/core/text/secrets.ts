import { SECRET_SHAPES, type SecretShape } from './secret-shapes.ts'

const MASK = '[secret]'

/** A mask can uncover a shape that the secret ran into, so masking repeats until nothing changes. */
const MOST_PASSES = 4

/** A harmless value may be the name of the next one ("secret: password: …"). A long one is not read twice. */
const LONGEST_REREAD = 40

/** Replaces each key, token and password with `[secret]` and keeps every other character. Idempotent. */
export function maskSecrets(text: string): string {
  let masked = text
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const before = masked
    const lowered = before.toLowerCase()
    for (const shape of SECRET_SHAPES) {
      if (mayHold(lowered, shape)) masked = maskShape(masked, shape)
    }
    if (masked === before) break
  }
  return masked
}

function mayHold(lowered: string, { hints, marks }: SecretShape): boolean {
  const isThere = (part: string): boolean => lowered.includes(part)
  return hints.some(isThere) && (marks === undefined || [...marks].some(isThere))
}

function maskShape(text: string, { pattern, secretIn }: SecretShape): string {
  let masked = ''
  let kept = 0
  pattern.lastIndex = 0
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const value = match[1] ?? match[0]
    const start = pattern.lastIndex - value.length
    const lead = text.slice(match.index, start)
    const rest = text.slice(pattern.lastIndex, pattern.lastIndex + 4)
    const secret = secretIn ? secretIn({ lead, value, rest }) : value
    if (secret && !secret.startsWith(MASK)) {
      const at = start + value.indexOf(secret)
      masked += text.slice(kept, at) + MASK
      kept = at + secret.length
    } else if (lead && value.length <= LONGEST_REREAD) pattern.lastIndex = start
  }
  return masked + text.slice(kept)
}
