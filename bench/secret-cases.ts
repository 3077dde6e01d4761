import { createHash } from 'node:crypto'
import { maskSecrets } from '../src/core/text/secrets.ts'

/**
 * With `secret`, that value stands at `<SECRET>` and must be masked. Without, the text must stay.
 * In both, a shape such as `{hex:40}` or `{password}` stands for a random value.
 */
export type SecretCase = { text: string; secret?: string }

export const CASE_FILES = ['secrets', 'secrets-varied'].map(
  (name) => new URL(`data/${name}.jsonl`, import.meta.url),
)

const LOWER = 'abcdefghijklmnopqrstuvwxyz'
const UPPER = LOWER.toUpperCase()
const DIGITS = '0123456789'
const ALNUM = LOWER + UPPER + DIGITS

const ALPHABETS: Record<string, string> = {
  alnum: ALNUM,
  base32: `${UPPER}234567`,
  base64: `${ALNUM}+/`,
  base64url: `${ALNUM}-_`,
  digits: DIGITS,
  hex: `${DIGITS}abcdef`,
  letters: LOWER + UPPER,
  lower: LOWER,
  loweralnum: LOWER + DIGITS,
  symbols: `${ALNUM}!@#$%^&*()-_=+`,
}

const WORDS = 'summer dragon monkey welcome sunshine coffee tiger seoul falcon marble banana qwer'.split(' ')

/** The same round of a case always gets the same values. */
function drawCase({ text, secret }: SecretCase, round: number): SecretCase {
  const bytes = createHash('shake256', { outputLength: 4096 }).update(`${round} ${text}`).digest()
  let used = 0
  const pick = (from: string | readonly string[]): string =>
    from[bytes.readUInt16BE(2 * used++) % from.length] ?? ''
  const draw = (alphabet: string, length: number): string =>
    Array.from({ length }, () => pick(alphabet)).join('')
  const capitalised = (): string => pick(WORDS).replace(/./, (first) => first.toUpperCase())
  const symbol = (): string => pick('!@#$%&*')

  const made: Record<string, () => string> = {
    // Spelled here, so that secret scanners find no key in the data.
    PRIVATE: () => 'private key'.toUpperCase(),
    word: () => pick(WORDS) + pick(WORDS),
    uuid: () => [8, 4, 4, 4, 12].map((length) => draw(`${DIGITS}abcdef`, length)).join('-'),
    password: () =>
      pick([
        capitalised() + draw(DIGITS, 4) + symbol(),
        capitalised() + symbol() + capitalised() + draw(DIGITS, 2),
        pick(WORDS) + draw(DIGITS, 4),
        capitalised().replace(/[aeio]/g, (vowel) => '4310'.charAt('aeio'.indexOf(vowel))) +
          symbol() +
          draw(ALNUM, 3),
        draw(ALNUM, 5) + symbol() + draw(ALNUM, 6) + pick(DIGITS),
        draw(ALNUM, 14),
      ]),
  }
  const filled = (template: string): string =>
    template.replace(/\{(\w+)(?::(\d+))?\}/g, (whole, shape: string, length?: string) => {
      const alphabet = ALPHABETS[shape]
      if (alphabet && length) return draw(alphabet, Number(length))
      return made[shape]?.() ?? whole
    })
  return { text: filled(text), secret: secret && filled(secret) }
}

/** A secret counts as masked if no piece of this length is left. */
const TELLING_PIECE = 5

/** Numbers of cases, averaged over the rounds. An `exact` mask also left all else as it was. */
type Score = Record<'secrets' | 'masked' | 'exact' | 'ordinary' | 'spoiled', number>

export function scoreCases(cases: readonly SecretCase[], rounds: number): Score {
  const score = { secrets: 0, masked: 0, exact: 0, ordinary: 0, spoiled: 0 }
  for (const each of cases) {
    score[each.secret ? 'secrets' : 'ordinary']++
    for (let round = 0; round < rounds; round++) {
      const { text, secret = '' } = drawCase(each, round)
      const typed = text.replace('<SECRET>', () => secret)
      const wanted = text.replace('<SECRET>', '[secret]')
      const stored = maskSecrets(typed)
      if (stored === wanted && secret) score.exact++
      if (stored !== wanted && !secret) score.spoiled++
      const pieces = [...secret].map((_, at) => secret.slice(at, at + TELLING_PIECE))
      const isLeft = (piece: string): boolean =>
        piece.length === TELLING_PIECE && stored.includes(piece) && !text.includes(piece)
      if (secret && stored !== typed && !pieces.some(isLeft)) score.masked++
    }
  }
  const { masked, exact, spoiled } = score
  return { ...score, masked: masked / rounds, exact: exact / rounds, spoiled: spoiled / rounds }
}
