import pLimit from 'p-limit'
import { isSame } from '../../core/json.ts'
import { UsageError } from '../../core/result.ts'
import { reverted } from '../../core/undo/revert.ts'
import { withStoreLock } from '../../store/lock.ts'
import type { App } from '../app.ts'
import { refreshIndexSoon } from '../recall/refresh-index.ts'
import { syncSoon } from '../sync/due.ts'
import { liftFingerprints, readFingerprints } from './fingerprints.ts'
import type { Change, Part } from './parts.ts'

export type Removal = {
  /** What `undo` takes. */
  step: number
  action: 'forgot' | 'reworded' | 'removed' | 'dismissed'
  /** The start of the first thing that went, and how many went. */
  text: string
  count: number
}

type Step = {
  removal: Removal
  changes: (Change<unknown> & { part: Part<unknown> })[]
  fingerprints: string[]
}

/** What has been removed and can be put back, in any order. It lives in memory only, so the words leave the disk at once. */
export type Removals = {
  /** Runs `remove`, and keeps what it took from `parts`. */
  track<T extends object>(
    app: App,
    parts: readonly Part<unknown>[],
    remove: () => Promise<T>,
    describe: (result: T) => Omit<Removal, 'step'>,
  ): Promise<T & { removal: Removal }>
  /** Newest first. */
  list(): Removal[]
  undo(app: App, step: number): Promise<Removal>
}

export function createRemovals(): Removals {
  const steps = new Map<number, Step>()
  // A step is the difference between two readings, so no other may run between them.
  const inTurn = pLimit(1)
  let count = 0
  return {
    track: (app, parts, remove, describe) =>
      inTurn(async () => {
        const readings = parts.map((part) => ({ part, before: part.read(app) }))
        const forgotten = readFingerprints(app.dataDir).length
        const result = await remove()
        const changes = readings.flatMap(({ part, before }) => {
          const whole = { before, after: part.read(app) }
          const change = part.narrow?.(whole) ?? whole
          return isSame(change.before, change.after) ? [] : { part, ...change }
        })
        const removal = { step: ++count, ...describe(result) }
        steps.set(removal.step, {
          removal,
          changes,
          fingerprints: readFingerprints(app.dataDir).slice(forgotten),
        })
        return { ...result, removal }
      }),

    list: () => [...steps.values()].map(({ removal }) => removal).reverse(),

    undo: (app, number) =>
      inTurn(async () => {
        const step = steps.get(number)
        if (!step) throw new UsageError('that has been put back already')
        await withStoreLock(app, () => {
          for (const { part, ...change } of step.changes) part.putBack(app, change)
          liftFingerprints(app.dataDir, step.fingerprints)
        })
        steps.delete(number)
        for (const [each, later] of steps) if (each > number) amend(later, step)
        refreshIndexSoon(app)
        syncSoon(app)
        return step.removal
      }),
  }
}

/**
 * Rewrites a later step as if `undone` had never happened. A required check that was removed with the second
 * of its two corrections, for example, then comes back naming both.
 */
function amend(later: Step, undone: Step): void {
  for (const change of later.changes) {
    const earlier = undone.changes.find(({ part }) => part.name === change.part.name)
    if (!earlier) continue
    change.before = reverted(change.before, earlier.before, earlier.after)
    change.after = reverted(change.after, earlier.before, earlier.after)
  }
}
