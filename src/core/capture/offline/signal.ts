import type { Kind } from '../../corrections/correction.ts'

/** Evidence for a correction, or against one if the weight is negative. Each counts once per reply. */
export type Signal = {
  name: string
  /** On a scale where 10 is enough alone. */
  weight: number
  kind?: Kind
}

export const ENOUGH = 10

export type WordingSignal = Signal & {
  /** Tried on each sentence, in lower case and with contractions written out ("do not", "i am"). */
  pattern: RegExp
  /** Counts only in the reply's first sentence. */
  opening?: true
  /** Said of work that was just delivered, this faults it. Said of anything else, it is a new task. */
  ofTheWork?: true
  /** The sentence is meant to hold in later sessions. `rule` says so outright, even in a first message. */
  lasting?: 'rule' | 'likely'
  sample: string
}

/** One pattern from several, so that a signal reads as a list. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'))
}
