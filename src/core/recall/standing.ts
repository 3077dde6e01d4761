import { composeBlock, type QuoteBlock } from './block.ts'
import { facetKey } from './keys.ts'
import { inOrderOfForce, type Quote } from './reversals.ts'
import { entriesUnder, type IndexEntry, type IndexView } from './search-index.ts'

const MOST_CHARACTERS = 2000

/** More than can fit, however short they are. */
const MOST_CANDIDATES = 50

/** Ways of working fit every task, so no search would find them. Pinned ones come first. */
export function standingBlock(
  view: IndexView,
  quoteLength: number,
  isInContext: (entry: IndexEntry) => boolean = () => false,
): QuoteBlock<Quote> {
  const options = { occasion: 'standing', quoteLength, mostCharacters: MOST_CHARACTERS } as const
  const entries = entriesUnder(view, [facetKey('standing')], MOST_CANDIDATES)
  const block = composeBlock(inOrderOfForce(view, entries), options)
  // Filtered after fitting, or each resume would bring another block of those that did not fit.
  const lacking = block.quotes.filter((quote) => !isInContext(quote))
  return lacking.length === block.quotes.length ? block : composeBlock(lacking, options)
}
