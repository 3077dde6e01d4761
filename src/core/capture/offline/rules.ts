import type { Exchange } from '../../conversation/exchange.ts'
import type { Labels } from '../../corrections/correction.ts'
import type { Verdict } from '../verdict.ts'
import { isLastingPreference, isPlainRule, MANNER } from './rule-wording.ts'
import { type Sentence, sentencesOf, standsAlone, typedLength } from './sentences.ts'
import { commandsIn, pathsIn } from './triggers.ts'

/** A longer message is a brief or a pasted review, and its "always" and "never" belong to that task. */
const LONGEST_MESSAGE = 400

/**
 * A durable correction if the reply plainly states a rule ("always use yarn here"), wherever in a session it
 * stands. It is strict enough for the reply to be saved with no judge, and so says no to most corrections.
 */
export function judgePlainRule({ reply }: Pick<Exchange, 'reply'>): Verdict {
  const rules = lastingSentences(sentencesOf(reply))
  return rules.some(({ plain }) => isPlainRule(plain))
    ? { correction: true, kind: 'preference', ...labelsOfRules(rules) }
    : { correction: false }
}

/** Whether words that are known to be a correction state a rule or a lasting preference ("use pnpm, not npm"). */
export function statesRule(quote: string): boolean {
  return lastingSentences(sentencesOf(quote)).length > 0
}

/** The sentences that are meant to hold in later sessions, plain rules first. */
export function lastingSentences(sentences: readonly Sentence[]): Sentence[] {
  if (typedLength(sentences) > LONGEST_MESSAGE) return []
  const rules = sentences.filter(({ plain }) => isPlainRule(plain))
  return [...new Set([...rules, ...sentences.filter(({ plain }) => isLastingPreference(plain))])]
}

export function labelsOfRules(rules: readonly Sentence[]): Labels {
  const words = rules.map(({ typed }) => typed).join('\n')
  return {
    durable: rules.length > 0,
    standing: rules.some(({ plain }) => MANNER.test(plain)),
    point: rules.find(standsAlone)?.typed,
    commands: commandsIn(words),
    paths: pathsIn(words),
  }
}
