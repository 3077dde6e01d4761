import { statesRule } from '../capture/offline/rules.ts'
import type { Correction } from './correction.ts'

/** Whether a correction is given to every session. A wrong one costs each of them, so a guess is not enough. */
export function isLasting(correction: Correction): boolean {
  const { pinned, durable, global, edited, unlabelled, judge, quote } = correction
  if (pinned || !durable) return pinned
  if (global || edited?.includes('durable')) return true
  return !unlabelled && (judge !== 'offline' || statesRule(quote))
}

/** Whether no model has judged it yet. */
export function isGuess({ unlabelled, judge }: Correction): boolean {
  return unlabelled === true || judge === 'offline'
}

/** The user's own `labels`, marked so that no model changes them. */
export function byUser({ edited = [] }: Correction, labels: Partial<Correction>): Partial<Correction> {
  const isWanted = labels.durable === true || labels.quote !== undefined
  return {
    ...labels,
    edited: [...new Set([...edited, ...Object.keys(labels)])],
    ...(isWanted && { vague: undefined }),
  }
}

/** The part of a model's `labels` that the user has not decided. */
export function unlessEdited({ edited = [] }: Correction, labels: Partial<Correction>): Partial<Correction> {
  return Object.fromEntries(Object.entries(labels).filter(([field]) => !edited.includes(field)))
}

export function reverses({ relates, links = [] }: Correction, earlier: Correction): boolean {
  return [relates, ...links].some((relation) => relation?.as === 'reverses' && relation.id === earlier.id)
}
