import type { FileDiff } from '../app/improve/checklist-edits.ts'
import { describeDiff, describeFindings, describeProposal, describeQuotes } from '../app/improve/describe.ts'
import type { Improved } from '../app/improve/improve.ts'
import type { ImproveOverview } from '../app/improve/overview.ts'
import { describeRemedy } from '../core/improve/remedy.ts'
import { counted } from '../core/text/plural.ts'
import { plain } from '../core/text/printable.ts'
import { calendarDate } from '../core/time.ts'
import { paint } from './terminal.ts'

const MOST_LISTED = 10

/** Each finding and each diff, with a blank line after it. */
export function reportLines(report: Improved): string[] {
  const recurring = report.recurring.map((proposal) => [
    'Recurring request',
    ...describeProposal(proposal).map((line) => `  ${line}`),
  ])
  return [
    ...[...describeFindings(report), ...recurring].flatMap((lines) => [...titled(lines), '']),
    ...report.diffs.flatMap((diff) => [...diffLines(diff), '']),
  ]
}

export function diffLines(diff: FileDiff): string[] {
  return describeDiff(diff).map((line) => {
    if (/^(?:---|\+\+\+|@@) /.test(line)) return paint.dim(line)
    if (line.startsWith('+')) return paint.green(line)
    return line.startsWith('-') ? paint.red(line) : line
  })
}

export function overviewLines(
  { open, proposals, learned, setAside }: ImproveOverview,
  otw: string,
): string[] {
  const sections = [
    section(
      `Open: ${counted(open.length, 'complaint')}`,
      `To analyse: ${otw} improve. To delete one: ${otw} forget ID`,
      [
        ...open
          .slice(0, MOST_LISTED)
          .map(
            ({ id, at, words }) =>
              `${paint.cyan(plain(id))}  ${paint.dim(calendarDate(at))}  ${plain(words, 100)}`,
          ),
        ...(open.length > MOST_LISTED ? [`and ${open.length - MOST_LISTED} more`] : []),
      ],
    ),
    section(
      'Proposed',
      `To apply one: ${otw} improve --apply CODE`,
      proposals.flatMap((proposal) => [...describeProposal(proposal), ...describeQuotes(proposal.quotes)]),
    ),
    section(
      'Learned',
      `To remove one: ${otw} improve --remove ID`,
      learned.flatMap(({ id, kind, text, quotes, disabled, deniedBy }) => [
        `${plain(id)}: ${kind === 'checklist' ? 'checklist item: ' : ''}${plain(text)}`,
        ...(disabled ? [`  Switched off. To switch it on: ${otw} guard enable ${plain(id)}`] : []),
        ...(deniedBy ? [`  Not asked for, since the guard rule ${plain(deniedBy)} denies it.`] : []),
        ...describeQuotes(quotes),
      ]),
    ),
    section('Set aside', `To bring one back: ${otw} improve --apply CODE`, [
      ...setAside.slice(0, MOST_LISTED).map(({ code, remedy }) => `${code}: ${describeRemedy(remedy)}`),
      ...(setAside.length > MOST_LISTED ? [`and ${setAside.length - MOST_LISTED} more in --json`] : []),
    ]),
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
