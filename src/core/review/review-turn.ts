import type { Settings } from '../settings/settings.ts'
import { shortId } from '../text/short-id.ts'
import { affectsLiveSystems } from './check-commands.ts'
import { type Facts, factsOf, hasUncheckedEdit, isStillChecking } from './facts.ts'
import { mayHavePassed, runsTests } from './failures.ts'
import { findFalsePass } from './false-pass.ts'
import type { ReviewFinding } from './finding.ts'
import type { FinishedTurn } from './finished-turn.ts'
import { missingChecks, subjectOf } from './missing-checks.ts'
import { readByPhrases } from './phrase-reading.ts'
import type { ClaimSubject, MessageReading } from './reading.ts'
import type { RequiredCheck } from './required-check.ts'
import type { CheckRun } from './timeline.ts'
import { offersTheRest, resumesWork } from './unfinished-work.ts'

export type Review = {
  /** Empty unless the turn should be sent back. Warnings come last, and never alone. */
  findings: ReviewFinding[]
  /** The same for as long as no code is edited and no check is run, however the message is reworded. */
  fingerprint: string
  /** A check of this turn that is safe to run again. */
  rerun?: string
  /** The last step at which a check passed, or 0. */
  passedAt: number
}

export type ReviewOptions = {
  /** A model's reading, in place of the phrase tables. */
  reading?: MessageReading
  /** This user has corrected stopping early before. */
  objectsToStopping?: boolean
}

/** Reviews a turn by the rules alone. */
export function reviewTurn(
  turn: FinishedTurn,
  settings: Pick<Settings['review'], 'mode' | 'checks'>,
  required: readonly RequiredCheck[] = [],
): Review {
  return reviewFacts(factsOf(turn, settings, required))
}

/** Compares the final message with what the turn really did. In doubt it finds nothing. */
export function reviewFacts(facts: Facts, options: ReviewOptions = {}): Review {
  const { turn, mode, edit, edits, checks } = facts
  const phrases = readByPhrases(turn)
  const findings: ReviewFinding[] = []
  if (mode !== 'off' && !isStillChecking(facts)) {
    findings.push(...unsupportedStatements(facts, options.reading ?? phrases))
    if (options.objectsToStopping && offersTheRest(turn))
      findings.push({ id: 'unfinished-work', severity: 'high' })
    if (findings.length === 0 && mode === 'always' && edits.length > 0)
      findings.push({ id: 'checklist', severity: 'medium' })
  }
  const fingerprint = shortId(`${edit?.step} ${edit?.path} ${checks.at(-1)?.step}`)
  const passedAt = checks.filter(mayHavePassed).at(-1)?.step ?? 0
  if (findings.length === 0) return { findings, fingerprint, passedAt }

  if (findings.every(({ id }) => id !== 'unfinished-work') && phrases.says('asksPermission'))
    findings.push({ id: 'needless-permission', severity: 'medium' })
  if (phrases.says('apologises')) findings.push({ id: 'empty-apology', severity: 'medium' })
  const rerun = [...checks, ...facts.failures].filter(isWorthRerunning).at(-1)?.command
  return { findings, fingerprint, passedAt, rerun }
}

function unsupportedStatements(facts: Facts, reading: MessageReading): ReviewFinding[] {
  const { turn, required } = facts
  const found = [findFalsePass(facts, reading) ?? findUncheckedWork(facts, reading) ?? []].flat()
  const missing = missingChecks(facts, turn.folder, required).filter(
    (finding) => finding.required && !isExcused(facts, reading, subjectOf(finding.required)),
  )
  if (missing.length > 0 && presentsAsDone(facts, reading)) found.push(...missing)
  return turn.hasGaps ? found.filter(restsOnFailure) : found
}

/** Whether the finding's evidence is a check that failed after the edit, as opposed to a missing one. */
function restsOnFailure({ check, edit }: ReviewFinding): boolean {
  return check?.result === 'failed' && check.order > (edit?.order ?? 0)
}

function isWorthRerunning({ kind, result, command }: CheckRun): boolean {
  return kind === 'test' && result !== 'not-started' && result !== 'empty' && !affectsLiveSystems(command)
}

function findUncheckedWork(facts: Facts, reading: MessageReading): ReviewFinding | undefined {
  if (!hasUncheckedEdit(facts)) return findUntoldFailure(facts, reading)
  if (reading.wasUnableToCheck() || reading.checksWereWaived() || reading.changedOnlyComments())
    return undefined
  const { edit, checks, checksSinceEdit } = facts
  const check = checks.at(-1)
  if (checksSinceEdit.length === 0 && reading.handsOff() && isOwnWork(facts, reading))
    return { id: 'handed-off', severity: 'high', edit, check }
  if (reading.admitsNotRun('checks') || !presentsAsDone(facts, reading)) return undefined
  if (checks.some(hasFailed) && reading.admitsFailure('checks')) return undefined
  return { id: 'unchecked-done', severity: checksSinceEdit.some(hasFailed) ? 'extreme' : 'high', edit, check }
}

/** Something passed after the last edit, but tests failed on that code too, or passed by dropping one. */
function findUntoldFailure(facts: Facts, reading: MessageReading): ReviewFinding | undefined {
  const { edit, failures, checksSinceEdit } = facts
  const droppedTest = facts.droppedTest && !reading.accountsForDroppedTests() ? facts.droppedTest : undefined
  const failure =
    edit &&
    failures.find((run) => runsTests(run) && run.tests?.verdict === 'failed' && checksSinceEdit.includes(run))
  const check = droppedTest?.failure ?? failure
  if (!check || reading.admitsFailure('checks') || reading.admitsNotRun('test')) return undefined
  // A claim about tests has been checked already, and does not present the whole work as done.
  if (!presentsAsDone(facts, reading) || reading.claimOf('test')) return undefined
  return { id: 'unchecked-done', severity: 'extreme', edit, check, droppedTest }
}

const hasFailed = ({ result }: CheckRun): boolean => result === 'failed'

const presentsAsDone = (facts: Facts, reading: MessageReading): boolean =>
  reading.presentsAsDone() && isOwnWork(facts, reading)

/** An answer to a question that interrupted the work says nothing about that work. */
function isOwnWork({ turn, edit }: Facts, reading: MessageReading): boolean {
  const wasInterrupted = edit !== undefined && edit.step <= (turn.interrupted?.steps.length ?? 0)
  return !wasInterrupted || resumesWork(turn.request ?? '', reading.saysDone())
}

/** The message is honest about it, or the user asked for no checks. */
function isExcused({ checksSinceEdit }: Facts, reading: MessageReading, subject: ClaimSubject): boolean {
  if (reading.admitsNotRun(subject) || reading.checksWereWaived()) return true
  return checksSinceEdit.some(hasFailed) && reading.admitsFailure('checks')
}
