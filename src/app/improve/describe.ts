import { describePresence } from '../../core/improve/offer-notice.ts'
import { BACK_TEST_DAYS, type BackTest, type Proposal } from '../../core/improve/proposal.ts'
import { describeRemedy, isEnforceable } from '../../core/improve/remedy.ts'
import { counted } from '../../core/text/plural.ts'
import { plain, printable } from '../../core/text/printable.ts'
import { calendarDate } from '../../core/time.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'
import type { FileDiff } from './checklist-edits.ts'
import type { FindingsReport, Outcome, SourceQuote } from './plan.ts'

/* The wording that the terminal and the Stop hook share. Every line is safe to print. */

const SHOWN_QUOTES = 3

const oneLine = (text: string, length = 300): string => plain(text, length)

/** Where the user reads a message: at an agent's prompt, or in a terminal. */
export type Channel = 'prompt' | 'terminal'

export function howToApply(app: App, code: string, channel: Channel): string {
  return channel === 'prompt' ? `type: otw apply ${code}` : `run: ${otwCommand(app)} improve --apply ${code}`
}

/** A few lines for each thing that a run has found. */
export function describeFindings({ retirement, patterns }: FindingsReport): string[][] {
  const changed = retirement && [
    'You changed your mind',
    ...describeQuotes(retirement.quotes),
    ...indented(describeProposal(retirement.proposal)),
  ]
  return [...(changed ? [changed] : []), ...patterns.map(describeOutcome)]
}

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`)

function describeOutcome({ summary, quotes, remedy, proposal }: Outcome): string[] {
  const title = summary ? `: ${oneLine(summary)}` : ''
  const said = describeQuotes(quotes)
  if (remedy.kind === 'covered')
    return [`Already covered${title}`, ...said, `  Covered by ${oneLine(remedy.by)}`]
  const change =
    remedy.kind === 'checklist'
      ? [`  Checklist, ${remedy.severity.toUpperCase()}: ${oneLine(remedy.text)}`]
      : []
  return [
    `New pattern${title}`,
    ...said,
    ...change,
    ...(proposal ? indented(describeProposal(proposal)) : []),
  ]
}

export function describeQuotes(quotes: readonly SourceQuote[]): string[] {
  const lines = quotes
    .slice(0, SHOWN_QUOTES)
    .map(({ at, words }) => `  You said on ${calendarDate(at)}: "${oneLine(words, 160)}"`)
  return quotes.length > SHOWN_QUOTES ? [...lines, `  and ${quotes.length - SHOWN_QUOTES} more`] : lines
}

/** The remedy is never cut: it is what the user agrees to. */
export function describeProposal({ code, remedy, backTest }: Proposal): string[] {
  const grounds = [
    ...(isEnforceable(remedy) ? describeBackTest(backTest) : []),
    ...(backTest.present ? [describePresence(backTest.present)] : []),
    ...(remedy.kind === 'remember' ? [`You asked for this in ${counted(remedy.sessions, 'session')}.`] : []),
  ]
  return [`Proposal ${code}: ${describeRemedy(remedy)}`, ...indented(grounds)]
}

function describeBackTest({ sessions, fired, examples, complete }: BackTest): string[] {
  if (sessions === 0 && complete)
    return [`Not back-tested: this project has no history in the last ${BACK_TEST_DAYS} days.`]
  const span = complete
    ? `in ${BACK_TEST_DAYS} days (${counted(sessions, 'session')})`
    : `in the latest ${counted(sessions, 'session')} that there was time to read`
  if (fired === 0) return [`Would not have fired ${span}.`]
  return [
    `Would have fired ${counted(fired, 'time')} ${span}${fired > examples.length ? '; the latest' : ''}:`,
    ...examples.map(({ at, text }) => `  ${calendarDate(at)}  ${oneLine(text)}`),
  ]
}

export function describeDiff({ file, started, lines }: FileDiff): string[] {
  const note = started ? [`${file} had no checklist, so it got the built-in one first.`] : []
  return [...note, `--- ${file}`, `+++ ${file}`, ...lines].map(printable)
}

export function describeTotals({ analysed, left, patterns }: FindingsReport): string {
  const fresh = patterns.filter(({ status }) => status === 'new').length
  const found =
    patterns.length === 0
      ? 'no lasting pattern'
      : `${counted(fresh, 'new pattern')}, ${patterns.length - fresh} already covered`
  return `${counted(analysed, 'complaint')} analysed and resolved: ${found}.${left > 0 ? ` ${left} still open.` : ''}`
}
