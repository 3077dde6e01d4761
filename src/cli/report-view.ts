import widthOf from 'fast-string-width'
import type { App } from '../app/app.ts'
import { howToApply } from '../app/improve/describe.ts'
import type { Report } from '../app/report/report.ts'
import type { Kind } from '../core/corrections/correction.ts'
import { pointOf } from '../core/report/summary.ts'
import { counted } from '../core/text/plural.ts'
import { plain } from '../core/text/printable.ts'
import { HOSTS } from '../hosts/registry.ts'
import { bar, columns, section } from './columns.ts'
import { shortPath } from './report-plan-view.ts'
import { paint } from './terminal.ts'

const KIND_TITLES: Record<Kind, string> = {
  stopped: 'Stopped or asked instead of going on',
  scope: 'Did more or less than you asked',
  unverified: 'Claimed success without checking',
  misunderstood: 'Misread the request',
  slow: 'Took too long',
  wrong: 'Got it wrong',
  ignored: 'Ignored what you had said',
  preference: 'Not the way you work',
  other: 'Other',
}

const QUOTES_PER_KIND = 2
const MOST_ROWS = 5
const QUOTE_WIDTH = 110

export function reportLines(app: App, report: Report): string[] {
  if (report.exchanges === 0)
    return [
      `--days 0 reads all history; ${HOSTS.map(({ name }) => `--${name}-dir`).join(', ')} look elsewhere.`,
    ]
  const sections = [
    [headline(report), ...problemLines(report)],
    kindLines(report),
    repeatedLines(report),
    recurringLines(app, report),
    projectLines(app, report),
    [paint.dim(caveat(report)), ...seedLines(report)],
  ]
  return sections.filter((lines) => lines.length > 0).flatMap((lines) => ['', ...lines])
}

function headline({ corrections: { length }, exchanges }: Report): string {
  const among = counted(exchanges, 'exchange')
  if (length === 0) return paint.bold(`No corrections found in ${among}.`)
  return paint.bold(`You corrected the agent in ${length} of ${among} (${percent(length, exchanges)}).`)
}

function problemLines({ failedBatches, unjudged, problems }: Report): string[] {
  const left = `${counted(failedBatches, 'batch', 'batches')} failed, which leaves out ${counted(unjudged, 'exchange')}. The next run tries only those.`
  return [...(failedBatches > 0 ? [left] : []), ...problems.map((problem) => `  ${plain(problem)}`)].map(
    (line) => paint.yellow(line),
  )
}

function kindLines({ kinds, corrections }: Report): string[] {
  const most = kinds[0]?.count ?? 0
  const headings = columns(
    kinds.map(({ kind, count }) => [
      paint.bold(KIND_TITLES[kind]),
      String(count).padStart(String(most).length),
      paint.cyan(bar(count, most)),
    ]),
  )
  return kinds.flatMap(({ kind }, index) => {
    const quotes = new Set(corrections.filter((correction) => correction.kind === kind).map(pointOf))
    return [
      headings[index] ?? '',
      ...[...quotes].slice(0, QUOTES_PER_KIND).map((quote) => `    ${inQuotes(quote)}`),
    ]
  })
}

function repeatedLines({ repeated }: Report): string[] {
  const rows = repeated.slice(0, MOST_ROWS).map(({ quote, count }) => [`${count}×`, inQuotes(quote)])
  return section('Said most often', rows)
}

function recurringLines(app: App, { recurring }: Report): string[] {
  const lines = recurring.flatMap(({ code, folder, remedy }) =>
    remedy.kind === 'remember'
      ? [
          `  “${plain(remedy.quote)}”`,
          `    You asked for this in ${counted(remedy.sessions, 'session')} in ${shortPath(app, folder)}.`,
          paint.dim(`    To have every session there told, ${howToApply(app, code, 'terminal')}`),
        ]
      : [],
  )
  return lines.length > 0 ? [paint.bold('What you keep asking for'), ...lines] : []
}

function projectLines(app: App, { projects }: Report): string[] {
  const rows = projects.flatMap(({ folder, corrections, exchanges, topKind }) =>
    topKind
      ? [[shortPath(app, folder), `${corrections} of ${exchanges}`, paint.dim(KIND_TITLES[topKind])]]
      : [],
  )
  const more = rows.length > MOST_ROWS ? [paint.dim(`  and ${rows.length - MOST_ROWS} more in --json`)] : []
  return [...section('By project, with the commonest kind', rows.slice(0, MOST_ROWS)), ...more]
}

function caveat({ judge }: Report): string {
  return judge === 'offline'
    ? 'These are offline guesses from wording, weaker than a model: some are wrong, and many are missed.'
    : "The quotes are yours. The labels are a model's and can be wrong."
}

function seedLines({ seeded, corrections }: Report): string[] {
  if (corrections.length === 0) return []
  if (!seeded) return ['Run it again with --seed to have these recalled from your next prompt.']
  const parts = [
    `Stored ${counted(seeded.saved, 'correction')}`,
    seeded.global > 0 && `${seeded.global} for all projects, since your words say so`,
    seeded.duplicates > 0 && `${seeded.duplicates} already stored`,
    seeded.noFolder > 0 && `${seeded.noFolder} left out because the transcript names no folder`,
  ]
  return [`${parts.filter(Boolean).join('; ')}. Each is recalled in the project where you said it.`]
}

/** Cut to one line on screen, where Korean takes twice the room. */
function inQuotes(text: string): string {
  const room = Math.max(20, Math.min(QUOTE_WIDTH, (process.stdout.columns || Number.POSITIVE_INFINITY) - 8))
  let length = room
  while (length > 1 && widthOf(plain(text, length)) > room) length--
  return `“${plain(text, length)}”`
}

function percent(part: number, whole: number): string {
  return part * 100 < whole ? 'under 1%' : `${Math.round((100 * part) / whole)}%`
}
