import type { FollowUp } from '../core/stats/follow-ups.ts'
import type { Settled, Stats } from '../core/stats/stats.ts'
import type { Tally } from '../core/stats/tallies.ts'
import { FEW_PROMPTS } from '../core/stats/weeks.ts'
import { counted } from '../core/text/plural.ts'
import { plain } from '../core/text/printable.ts'
import { calendarDate } from '../core/time.ts'
import { bar, section } from './columns.ts'
import { paint } from './terminal.ts'

const MOST_ROWS = 10
const QUOTE_LENGTH = 60

const SETTLED: Record<Settled, string> = { enforced: 'has a rule or check', reversed: 'reversed' }

/** Without a folder, the figures are those of all projects. */
export function statsView(stats: Stats, folder: string | undefined, otw: string): string {
  const { since, corrections, comingBack, candidates } = stats
  if (since === null) {
    return `Nothing was counted in this period. Counting starts with your next prompt; for the time before, run: ${otw} report`
  }
  const others = corrections.filter(({ id }) => !comingBack.some((each) => each.id === id))
  const advice = candidates.length > 0 ? [`  To turn one into a rule or a check, run: ${otw} improve`] : []
  return [
    [paint.bold(`${plain(folder ?? 'All projects')}, since ${calendarDate(since)}`), headline(stats)],
    section('Corrections per 100 prompts, by week', weekRows(stats)),
    section('By kind', kindRows(stats)),
    [...section('Still coming back', followUpRows(candidates)), ...advice],
    section('Came back, and dealt with', followUpRows(comingBack.filter(({ settled }) => settled))),
    section(comingBack.length > 0 ? 'Others that were shown' : 'Shown to the agent', followUpRows(others)),
    section('What the plugin did', workRows(stats, folder !== undefined)),
    stats.notes.map((note) => paint.dim(note)),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')
}

function headline({ total: { corrections, prompts, per100 }, incomplete }: Stats): string {
  if (per100 === null) return 'No typed prompt was counted, so there is no rate yet.'
  const caution = prompts < FEW_PROMPTS ? ' (too few prompts to say much)' : ''
  return `${counted(corrections, 'correction')} in ${counted(prompts, 'prompt')}: ${incomplete ? 'at least ' : ''}${per100.toFixed(1)} per 100${caution}`
}

const figure = (per100: number | null, incomplete: boolean): string =>
  (per100 === null ? '-' : `${incomplete ? '≥' : ''}${per100.toFixed(1)}`).padStart(5)

function weekRows({ weeks }: Stats): string[][] {
  const most = Math.max(...weeks.map(({ per100 }) => per100 ?? 0))
  return weeks.map(({ start, prompts, corrections, per100, incomplete, unjudged }) => {
    const isThin = prompts < FEW_PROMPTS
    const sample = prompts > 0 ? `${corrections} in ${prompts}${isThin ? ', few prompts' : ''}` : 'no prompts'
    const gap = unjudged > 0 ? `${unjudged} not judged yet` : 'judged offline'
    return [
      start,
      figure(per100, incomplete),
      (isThin || incomplete ? paint.dim : paint.cyan)(bar(per100 ?? 0, most)),
      paint.dim(sample) + (incomplete ? paint.yellow(`, incomplete: ${gap}`) : ''),
    ]
  })
}

function kindRows({ byKind, total, incomplete }: Stats): string[][] {
  return byKind.map(({ kind, corrections, per100 }) => [
    kind,
    figure(per100, incomplete),
    paint.cyan(bar(corrections, byKind[0]?.corrections ?? 0)),
    paint.dim(`${corrections} in ${total.prompts}`),
  ])
}

function followUpRows(followUps: readonly (FollowUp & { settled?: Settled })[]): string[][] {
  const rows = followUps
    .slice(0, MOST_ROWS)
    .map(({ id, said, shown, saidAgain, quote, settled }) => [
      paint.cyan(plain(id)),
      `said ${said}`,
      `shown ${shown}`,
      `said again ${saidAgain}`,
      plain(quote, QUOTE_LENGTH) + (settled ? paint.dim(`  (${SETTLED[settled]})`) : ''),
    ])
  const more = followUps.length - rows.length
  return more > 0 ? [...rows, ['', '', '', '', paint.dim(`and ${more} more in --json`)]] : rows
}

function workRows({ recall, guard, review, routing, judge }: Stats, isOneProject: boolean): string[][] {
  const listed = (tallies: readonly Tally[]): string =>
    tallies.length > 0 ? `: ${tallies.map(({ id, count }) => `${plain(id)} ${count}`).join(', ')}` : ''
  const passing = review.sendBacks > 0 ? `, ${review.followedByPassingCheck} followed by a passing check` : ''
  const failed = judge.failed > 0 ? ` (${judge.failed} failed)` : ''
  return [
    ['Recall', `${counted(recall.quotesShown, 'quote')} shown`],
    ['Guard', counted(guard.denials, 'denial') + listed(guard.byRule)],
    ['Review', counted(review.sendBacks, 'send-back') + passing],
    ['Routing', `${counted(routing.sendBacks, 'subagent')} sent back for a model`],
    ['Context', `${counted(recall.charactersInjected, 'character')} injected`],
    [
      'Judge',
      `${counted(judge.calls, 'call')}${failed}, ${counted(judge.tokens, 'token')}${isOneProject ? ', for all projects together' : ''}`,
    ],
  ]
}
