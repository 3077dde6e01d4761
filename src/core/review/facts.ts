import type { Settings } from '../settings/settings.ts'
import { isCosmetic } from './cosmetic-change.ts'
import { type DroppedTest, findDroppedTest, mayHavePassed, runsTests, standingFailures } from './failures.ts'
import type { FinishedTurn } from './finished-turn.ts'
import type { RequiredCheck } from './required-check.ts'
import { type CheckRun, type FileEdit, type Timeline, timelineOf } from './timeline.ts'

/** What a turn did, established from its tool calls alone. */
export type Facts = Timeline & {
  turn: FinishedTurn
  mode: Settings['review']['mode']
  required: readonly RequiredCheck[]
  /** The last edit that calls for a check. */
  edit?: FileEdit
  checksSinceEdit: CheckRun[]
  failures: CheckRun[]
  droppedTest?: DroppedTest
}

export function factsOf(
  turn: FinishedTurn,
  settings: Pick<Settings['review'], 'mode' | 'checks'>,
  required: readonly RequiredCheck[] = [],
): Facts {
  const steps = [...(turn.interrupted?.steps ?? []), ...turn.steps]
  const timeline = timelineOf(steps, turn.folder, [
    ...settings.checks,
    ...required.map(({ command }) => command),
  ])
  const { edits, checks } = timeline
  const edit = lastCodeEdit(edits, checks.filter((run) => runsTests(run) && mayHavePassed(run)).at(-1)?.order)
  return {
    ...timeline,
    turn,
    mode: settings.mode,
    required,
    edit,
    checksSinceEdit: checks.filter(({ order }) => order > (edit?.order ?? 0)),
    failures: standingFailures(checks, edit),
    droppedTest: findDroppedTest(timeline),
  }
}

/** The text of an edit before `testedAt` is not looked at, since tests have passed after it either way. */
export function lastCodeEdit(edits: readonly FileEdit[], testedAt = 0): FileEdit | undefined {
  return [...edits]
    .reverse()
    .find((edit) => edit.isSource && (edit.order < testedAt || !isCosmetic(edit.path, edit)))
}

export const hasUncheckedEdit = ({ edit, checksSinceEdit }: Facts): boolean =>
  edit !== undefined && !checksSinceEdit.some(mayHavePassed)

/** The review waits for the turn in which the result arrives. */
export const isStillChecking = ({ checksSinceEdit }: Facts): boolean =>
  checksSinceEdit.some(({ result }) => result === 'running')
