import type { Forgetting } from '../../core/corrections/forgetting.ts'
import type { App } from '../app.ts'

/** One change that forgetting makes besides removing the corrections. */
export type Erasure = {
  /** For the preview. It holds none of the words. */
  what: string
  /** Messages that wait for the judge, and entries of feedback, are also given as counts. */
  counts?: { queued?: number; feedback?: number }
  /** It is applied once the store has been rewritten, and not before. */
  isLast?: true
  apply(): void
}

/** Plans what goes from one file or folder, and changes nothing. `apply` is called under the store lock. */
export type Eraser = (app: App, forgetting: Forgetting) => Erasure[]

/** One erasure for `items`, or none if there are none. */
export function erasureOf<T>(items: readonly T[], what: string, apply: (item: T) => void): Erasure[] {
  return items.length > 0 ? [{ what, apply: () => items.forEach((item) => void apply(item)) }] : []
}
