import type { ExplainedBriefing } from '../app/recall/explain.ts'
import { counted } from '../core/text/plural.ts'
import { plain } from '../core/text/printable.ts'
import { paint } from './terminal.ts'

const LISTED_UNFIT = 5

export function briefingSize({ quotes, characters, tokens, limit }: ExplainedBriefing): string {
  const room = limit > 0 ? ` of ${limit}` : ''
  return `${counted(quotes.length, 'correction')}, ${characters}${room} characters, about ${counted(tokens, 'token')}`
}

/** Names every pinned correction that did not fit, and the next few. */
export function unfitLines({ didNotFit, didNotFitCount }: ExplainedBriefing, otw: string): string[] {
  if (didNotFitCount === 0) return []
  const pinned = didNotFit.filter((quote) => quote.pinned).length
  const listed = didNotFit.slice(0, Math.max(pinned, LISTED_UNFIT))
  const among = pinned > 0 ? paint.yellow(`, ${pinned} of them pinned`) : ''
  return [
    `${didNotFitCount} did not fit${among}. Search still finds them. For more room: ${otw} config set briefingLength NUMBER`,
    ...listed.map(
      ({ id, excerpt, pinned }) =>
        `  ${paint.dim(plain(id))}  ${plain(excerpt, 80)}${pinned ? paint.yellow(' (pinned)') : ''}`,
    ),
    ...(didNotFitCount > listed.length ? [paint.dim(`  and ${didNotFitCount - listed.length} more`)] : []),
  ]
}
