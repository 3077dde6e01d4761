import type { FileDiff } from '../app/improve/checklist-edits.ts'
import { describeDiff, describeOutcome, describeProposal, describeQuotes } from '../app/improve/describe.ts'
import type { ImproveOverview } from '../app/improve/overview.ts'
import type { FindingsReport } from '../app/improve/plan.ts'
import { counted } from '../core/text/plural.ts'
import { plain } from '../core/text/printable.ts'
import { calendarDate } from '../core/time.ts'
import { paint } from './terminal.ts'

const LISTED_COMPLAINTS = 10

/** Each pattern and each diff, with a blank line after it. */
export function reportLines({ patterns, diffs }: FindingsReport): string[] {
  return [
    ...patterns.flatMap((pattern) => [...titled(describeOutcome(pattern)), '']),
    ...diffs.flatMap((diff) => [...diffLines(diff), '']),
  ]
}

export function diffLines(diff: FileDiff): string[] {
  return describeDiff(diff).map((line) => {
    if (/^(?:---|\+\+\+|@@) /.test(line)) return paint.dim(line)
    if (line.startsWith('+')) return paint.green(line)
    return line.startsWith('-') ? paint.red(line) : line
  })
}

export function overviewLines({ open, proposals, learned }: ImproveOverview, otw: string): string[] {
  const sections = [
    section(
      `Open: ${counted(open.length, 'complaint')}`,
      `To analyse: ${otw} improve. To delete one: ${otw} forget ID`,
      [
        ...open
          .slice(0, LISTED_COMPLAINTS)
          .map(
            ({ id, at, words }) =>
              `${paint.cyan(plain(id))}  ${paint.dim(calendarDate(at))}  ${plain(words, 100)}`,
          ),
        ...(open.length > LISTED_COMPLAINTS ? [`and ${open.length - LISTED_COMPLAINTS} more`] : []),
      ],
    ),
    section(
      'Proposed',
      `To put one in force: ${otw} improve --apply CODE`,
      proposals.flatMap((proposal) => [...describeProposal(proposal), ...describeQuotes(proposal.quotes)]),
    ),
    section(
      'Learned',
      `To remove one: ${otw} improve --remove ID`,
      learned.flatMap(({ id, kind, text, quotes }) => [
        `${plain(id)}: ${kind === 'checklist' ? 'checklist item: ' : ''}${plain(text)}`,
        ...describeQuotes(quotes),
      ]),
    ),
  ]
  const lines = sections.flat().slice(0, -1)
  return lines.length > 0 ? lines : ['Nothing is open, proposed or learned in this project.']
}

function section(title: string, hint: string, rows: string[]): string[] {
  return rows.length === 0
    ? []
    : [paint.bold(title), ...rows.map((row) => `  ${row}`), paint.dim(`  ${hint}`), '']
}

const titled = ([title = '', ...rest]: string[]): string[] => [paint.bold(title), ...rest]
