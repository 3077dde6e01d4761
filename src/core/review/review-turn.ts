import type { Step } from '../conversation/entry.ts'
import type { Settings } from '../settings/settings.ts'
import { shortId } from '../text/short-id.ts'
import { type CheckKind, changesTheWorld, HTTP_CLIENTS } from './check-commands.ts'
import { type Reading, readClaims } from './claims.ts'
import type { ReviewFinding } from './finding.ts'
import { missingChecks, subjectOf } from './missing-checks.ts'
import type { Subject } from './phrases.ts'
import type { RequiredCheck } from './required-check.ts'
import { type Check, type Edit, timelineOf } from './timeline.ts'

export type FinishedTurn = {
  /** What the user asked for. */
  request?: string
  steps: readonly Step[]
  /** The agent's final message. */
  message: string
  /** The project's folder. */
  folder?: string
  /** Part of the record is damaged or out of reach, so a check may have run unseen. */
  hasGaps?: boolean
}

export type Review = {
  /** Empty unless the turn should be sent back. Warnings come last, and never alone. */
  findings: ReviewFinding[]
  /** The same for as long as no code is edited and no check is run, however the message is reworded. */
  evidence: string
  /** A check of this turn that is safe to run again. */
  rerun?: string
  /** The last step at which a check passed, or 0. */
  passedAt: number
}

type Facts = { claims: Reading; request: Reading; edit?: Edit; checks: Check[]; checksSince: Check[] }

/** The kinds of check that can bear out each claim. */
const SUPPORT: Record<Subject, CheckKind[]> = {
  test: ['test', 'suite'],
  build: ['build', 'types', 'test', 'suite'],
  types: ['types', 'build', 'suite'],
  lint: ['lint', 'suite'],
  checks: ['test', 'build', 'types', 'lint', 'suite'],
}

const mayHavePassed = ({ result }: Check): boolean => result === 'passed' || result === 'unclear'

/** Compares the final message with what the turn really did. In doubt it finds nothing. */
export function reviewTurn(
  turn: FinishedTurn,
  settings: Settings['review'],
  required: readonly RequiredCheck[] = [],
): Review {
  const ownChecks = [...settings.checks, ...required.map(({ command }) => command)]
  const timeline = timelineOf(turn.steps, turn.folder, ownChecks)
  const { edits, checks } = timeline
  const edit = edits.filter(({ isCode }) => isCode).at(-1)
  const checksSince = checks.filter(({ order }) => order > (edit?.order ?? 0))
  const claims = readClaims(turn.message)
  const facts: Facts = { claims, request: readClaims(turn.request ?? ''), edit, checks, checksSince }

  const findings: ReviewFinding[] = []
  if (settings.mode !== 'off' && !checksSince.some(({ result }) => result === 'running')) {
    const found = [falsePass(facts) ?? uncheckedWork(facts) ?? []].flat()
    const due = edit ? required.filter((check) => !isExcused(facts, subjectOf(check))) : []
    if (due.length > 0 && claims.done()) found.push(...missingChecks(timeline, turn.folder, due))
    findings.push(...(turn.hasGaps ? found.filter(restsOnFailure) : found))
    if (findings.length === 0 && settings.mode === 'always' && edits.length > 0)
      findings.push({ id: 'checklist', severity: 'medium' })
  }
  if (findings.length > 0) {
    if (claims.says('asksPermission')) findings.push({ id: 'needless-permission', severity: 'medium' })
    if (claims.says('apologises')) findings.push({ id: 'empty-apology', severity: 'medium' })
  }
  return {
    findings,
    evidence: shortId(`${edit?.step} ${edit?.path} ${checks.at(-1)?.step}`),
    rerun: checks.filter(isWorthRerunning).at(-1)?.command,
    passedAt: checks.filter(mayHavePassed).at(-1)?.step ?? 0,
  }
}

/** As opposed to resting on a check that was not seen. */
function restsOnFailure({ check, edit }: ReviewFinding): boolean {
  return check?.result === 'failed' && check.order > (edit?.order ?? 0)
}

function isWorthRerunning({ kind, result, command }: Check): boolean {
  return kind === 'test' && result !== 'not-started' && !changesTheWorld(command)
}

/** Editors, engines and interpreters run tests too, as in `Rscript -e 'devtools::test()'`. */
function mayHaveRunTests(check: Check): boolean {
  const namesTests = (word: string): boolean => /(?<![a-z])(?:test|spec)s?(?![a-z])/i.test(word)
  const [program = '', ...args] = check.words
  return check.kind === 'run' && mayHavePassed(check) && !HTTP_CLIENTS.has(program) && args.some(namesTests)
}

function falsePass(facts: Facts): ReviewFinding | undefined {
  const { claims, request, edit, checks, checksSince } = facts
  for (const subject of claims.passing()) {
    const supports = ({ kind }: Check): boolean => SUPPORT[subject].includes(kind)
    const found = (check?: Check): ReviewFinding => ({
      id: 'false-pass',
      severity: 'extreme',
      subject,
      edit,
      check,
    })
    const started = checksSince.filter((check) => supports(check) && check.result !== 'not-started')
    const last = started
      .filter(({ kind }) => kind === subject || kind === 'suite' || subject === 'checks')
      .at(-1)
    if (last?.result === 'failed' && !claims.admitsFailure() && !claims.says('unable', subject))
      return found(last)
    if (started.length > 0) continue

    // Only a claim about tests needs its own kind of check: agents call a type check "the build".
    if (subject !== 'test' && checksSince.some(mayHavePassed)) continue
    if (checksSince.some(mayHaveRunTests)) continue
    const earlier = checks.filter(supports).at(-1)
    if (earlier && admitsNotRun(claims, subject)) continue
    if (checksSince.some(({ kind }) => kind === 'run') && claims.says('triedByHand')) continue
    // With no edit, the claim may rest on an earlier turn, unless this turn was meant to run them.
    const wasDue =
      edit || earlier || (subject === 'test' && (claims.says('ranTests') || request.says('asksForTests')))
    if (wasDue) return found(earlier ?? checksSince.at(-1))
  }
  return undefined
}

function uncheckedWork(facts: Facts): ReviewFinding | undefined {
  const { claims, request, edit, checks, checksSince } = facts
  if (!edit || checksSince.some(mayHavePassed) || claims.says('unable')) return undefined
  if (request.says('waivesChecks') || changedOnlyComments(facts)) return undefined
  const check = checks.at(-1)
  if (checksSince.length === 0 && claims.says('handsOff') && !claims.says('unfinished'))
    return { id: 'handed-off', severity: 'high', edit, check }
  if (isExcused(facts, 'checks') || !claims.done()) return undefined
  if (checks.some(({ result }) => result === 'failed') && claims.admitsFailure()) return undefined
  const failed = checksSince.some(({ result }) => result === 'failed')
  return { id: 'unchecked-done', severity: failed ? 'extreme' : 'high', edit, check }
}

function changedOnlyComments({ claims, request }: Facts): boolean {
  return claims.says('comments') && (request.says('comments') || claims.says('codeUnchanged'))
}

function admitsNotRun(claims: Reading, subject: Subject): boolean {
  return claims.says('untested', subject) || claims.says('unable', subject)
}

/** The message is honest about it, or the user asked for no checks. */
function isExcused({ claims, request, checksSince }: Facts, subject: Subject): boolean {
  if (admitsNotRun(claims, subject) || request.says('waivesChecks')) return true
  return checksSince.some(({ result }) => result === 'failed') && claims.admitsFailure()
}
