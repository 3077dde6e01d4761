import { REPLY_LENGTH } from '../capture/exchange-limits.ts'
import { REQUEST_LENGTH } from '../conversation/exchange.ts'
import { asText, type Fields, isFields } from '../json.ts'
import { UsageError } from '../result.ts'
import { head } from '../text/clip.ts'
import { maskSecrets } from '../text/secrets.ts'
import { type Correction, idFor, type Place, readLabels } from './correction.ts'

/** Words that the user gave us directly are masked too, and refused rather than cut when too long. */
export function checkedQuote(text: string): string {
  const quote = text.trim()
  if (quote === '') throw new UsageError('the quote is empty; give the words to remember')
  if (quote.length > REPLY_LENGTH) {
    throw new UsageError(`the quote has ${quote.length} characters; shorten it to ${REPLY_LENGTH} or fewer`)
  }
  return maskSecrets(quote)
}

/** A correction that the user wrote down or imported, which no judge has to confirm. */
export function writtenCorrection(
  fields: Fields & { quote: string },
  { place, at, src, wasStored }: { place: Place; at: number; src: string; wasStored?: boolean },
): Correction {
  // What was stored once comes back as it is, however long.
  const quote = wasStored ? maskSecrets(fields.quote) : checkedQuote(fields.quote)
  const labels = readLabels(fields, quote)
  return {
    id: idFor({ project: place.project, at, quote }),
    at,
    quote,
    about: head(maskSecrets(asText(fields.about) ?? ''), REQUEST_LENGTH),
    src,
    origin: 'interactive-user',
    ...place,
    ...labels,
    cues: labels.cues?.map(maskSecrets),
    commands: labels.commands.map(maskSecrets),
    paths: labels.paths.map(maskSecrets),
    pinned: fields.pinned === true,
    global: fields.global === true,
  }
}

/** Keys, ids and paths, which masking could only spoil. */
const NOT_TEXT = [
  'id',
  'project',
  'repository',
  'folder',
  'remote',
  'subfolder',
  'sessionId',
  'relates',
  'links',
]

/** Masks every text in a row, also in fields that we do not know. Version 0.3 masked nothing. */
export function withMaskedTexts(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [
      name,
      NOT_TEXT.includes(name) ? value : masked(name, value),
    ]),
  )
}

function masked(name: string, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => masked(name, item))
  if (isFields(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, masked(key, item)]))
  if (typeof value !== 'string') return value
  // A short secret is known only by the name beside it.
  const named = /key|token|secret|pass|pwd|auth|credential/i.test(name)
    ? maskSecrets(`${name}: ${value}`)
    : ''
  return named.startsWith(`${name}: `) ? named.slice(name.length + 2) : maskSecrets(value)
}
