import { REPLY_LENGTH } from '../capture/exchange-limits.ts'
import { REQUEST_LENGTH } from '../conversation/exchange.ts'
import { asText, type Fields } from '../json.ts'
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
  { place, at, src }: { place: Place; at: number; src: string },
): Correction {
  const quote = checkedQuote(fields.quote)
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
    pinned: fields.pinned === true,
    global: fields.global === true,
  }
}

/** Version 0.3 masked nothing, and also kept the judge's retelling of a message, in `rule`. */
export function withMaskedTexts(fields: Fields): Fields {
  const masked = ['quote', 'about', 'point', 'rule'].flatMap((name) => {
    const text = asText(fields[name])
    return text ? [[name, maskSecrets(text)]] : []
  })
  return { ...fields, ...Object.fromEntries(masked) }
}
