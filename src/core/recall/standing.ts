import { type Block, composeBlock } from './block.ts'
import { type Entry, entriesUnder, type View } from './catalogue.ts'
import { markKey } from './keys.ts'
import { inOrderOfForce, type Quote } from './reversals.ts'

const MOST_CHARACTERS = 2000

/** More than can fit, however short they are. */
const MOST_CANDIDATES = 50

/** Ways of working fit every task, so no search would find them. Pinned ones come first. */
export function standingBlock(
  view: View,
  quoteLength: number,
  isInContext: (entry: Entry) => boolean = () => false,
): Block<Quote> {
  const options = { occasion: 'standing', quoteLength, mostCharacters: MOST_CHARACTERS } as const
  const entries = entriesUnder(view, [markKey('standing')], MOST_CANDIDATES)
  const block = composeBlock(inOrderOfForce(view, entries), options)
  // Filtered after fitting, or each resume would bring another block of those that did not fit.
  const lacking = block.quotes.filter((quote) => !isInContext(quote))
  return lacking.length === block.quotes.length ? block : composeBlock(lacking, options)
}
