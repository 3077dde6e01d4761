import { type CheckKind, HTTP_CLIENTS } from './check-commands.ts'
import { picksTests } from './check-scope.ts'
import type { Facts } from './facts.ts'
import { mayHavePassed, runsTests } from './failures.ts'
import type { ReviewFinding } from './finding.ts'
import { type Claim, type ClaimSubject, type MessageReading, SUBJECTS } from './reading.ts'
import type { CheckRun } from './timeline.ts'
import { isListed } from './word-lists.ts'

/** The kinds of check that can support each claim. */
const SUPPORT: Record<ClaimSubject, CheckKind[]> = {
  test: ['test', 'suite'],
  build: ['build', 'types', 'test', 'suite'],
  types: ['types', 'build', 'suite'],
  lint: ['lint', 'suite'],
  checks: ['test', 'build', 'types', 'lint', 'suite'],
  manual: ['run', 'test', 'suite'],
}

/** The first claim that the facts contradict. The message is asked only about what they leave in doubt. */
export function findFalsePass(facts: Facts, reading: MessageReading): ReviewFinding | undefined {
  for (const subject of SUBJECTS) {
    const evidence = evidenceAgainst(subject, facts, reading)
    if (evidence) return { id: 'false-pass', severity: 'extreme', subject, edit: facts.edit, ...evidence }
  }
  return undefined
}

type Evidence = Pick<ReviewFinding, 'edit' | 'check' | 'droppedTest'>

function evidenceAgainst(subject: ClaimSubject, facts: Facts, reading: MessageReading): Evidence | undefined {
  const { edit, checks, checksSinceEdit } = facts
  // An agent keeps its plans and notes in a hidden folder outside the project.
  const edits = facts.edits.filter(({ path }) => !(path.startsWith('/') && path.includes('/.')))
  const failure = facts.failures.filter((run) => contradicts(run, subject, facts)).at(-1)
  const droppedTest = subject === 'test' || subject === 'checks' ? facts.droppedTest : undefined
  const supported = isSupported(subject, facts)
  const last = checks.filter(({ kind }) => SUPPORT[subject].includes(kind)).at(-1)
  const mayBeDue = edits.length > 0 || last !== undefined || subject === 'test'
  const claim = (failure || droppedTest || (!supported && mayBeDue)) && reading.claimOf(subject)
  if (!claim) return undefined
  if (droppedTest && !reading.accountsForDroppedTests()) return { check: droppedTest.failure, droppedTest }
  if (failure && (supported || checksSinceEdit.includes(failure)))
    return hides(claim, failure, facts, reading) ? { check: failure } : undefined
  if (supported) return undefined

  if (last) return reading.admitsNotRun(subject) ? undefined : { check: last }
  // With no edit, the claim may rest on an earlier turn, unless this turn was meant to run the tests.
  const wasDue = edits.length > 0 || reading.testsWereDue()
  return wasDue ? { edit: edit ?? edits.at(-1), check: checksSinceEdit.at(-1) } : undefined
}

function contradicts(failure: CheckRun, subject: ClaimSubject, { checks }: Facts): boolean {
  if (subject === 'checks' || failure.kind === subject) return true
  if (failure.kind !== 'suite' || subject === 'manual') return false
  const testsFailed = failure.tests?.verdict === 'failed'
  if (subject === 'test')
    return (
      testsFailed ||
      !checks.some((run) => run.kind === 'test' && run.result === 'passed' && run.order > failure.order)
    )
  return !testsFailed && !checks.some((run) => run.kind === subject && mayHavePassed(run))
}

function isSupported(subject: ClaimSubject, { checksSinceEdit }: Facts): boolean {
  const passed = checksSinceEdit.filter(mayHavePassed)
  if (subject === 'test') return passed.some((run) => runsTests(run) || mayHaveRunTests(run))
  if (subject === 'manual') return passed.some(({ kind }) => SUPPORT.manual.includes(kind))
  // Agents call a type check "the build", so any check supports the other claims.
  return passed.length > 0
}

/** Editors, engines and interpreters run tests too, as in `Rscript -e 'devtools::test()'`. */
function mayHaveRunTests({ kind, words: [program = '', ...args] }: CheckRun): boolean {
  if (kind !== 'run' || isListed(program, HTTP_CLIENTS)) return false
  return args.some((word) => /(?<![a-z])(?:test|spec)s?(?![a-z])/i.test(word))
}

/** Whether a claim hides this failure. It does not if the message admits it, or the claim is about other tests. */
function hides(
  { subject, only }: Claim,
  failure: CheckRun,
  { checksSinceEdit }: Facts,
  reading: MessageReading,
): boolean {
  if (reading.admitsFailure(subject)) return false
  // A run that broke off before any test may be what the agent says it could not run.
  const isLimited = only !== undefined || failure.tests?.verdict !== 'failed'
  if (isLimited && subject === 'test' && reading.admitsNotRun(subject)) return false
  if (only === undefined) return true
  const passed = checksSinceEdit.filter((run) => runsTests(run) && mayHavePassed(run))
  return passed.length === 0 || (picksTests(failure, only) && !passed.some((run) => picksTests(run, only)))
}
