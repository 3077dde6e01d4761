import type { Kind } from '../../corrections/correction.ts'
import type { SignalName } from './weights.ts'

/** Evidence for a correction or against one. Each name counts once per reply. */
export type Signal = { name: SignalName; kind?: Kind }

export type WordingSignal = Signal & {
  /** Tried on each sentence, in lower case and with contractions written out ("do not", "i am"). */
  pattern: RegExp
  /**
   * `opening` counts only in the reply's first sentence, and `anywhere` in any. By default a wording counts near
   * the start of the reply, in a sentence that supposes nothing.
   */
  where?: 'opening' | 'anywhere'
  sample: string
}

/** One pattern from several, so that a signal reads as a list. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'))
}
