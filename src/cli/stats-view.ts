import type { FollowUp } from '../core/stats/follow-ups.ts'
import type { Stats } from '../core/stats/stats.ts'
import type { Tally } from '../core/stats/tallies.ts'
import { FEW_PROMPTS, type Rate } from '../core/stats/weeks.ts'
import { counted } from '../core/text/plural.ts'
import { plain } from '../core/text/printable.ts'
import { calendarDate } from '../core/time.ts'
import { bar, section } from './columns.ts'
import { paint } from './terminal.ts'

const MOST_ROWS = 10
const QUOTE_LENGTH = 60

export function statsView(stats: Stats, scope: string, otw: string): string {
  const { since, corrections, candidates } = stats
  if (since === null) {
    return `Nothing was counted in this period. Counting starts with your next prompt; for the time before, run: ${otw} report`
  }
  const others = corrections.filter((followUp) => !candidates.includes(followUp))
  return [
    [paint.bold(`${plain(scope)}, since ${calendarDate(since)}`), headline(stats.total)],
    section('Corrections per 100 prompts, by week', weekRows(stats)),
    section('By kind', kindRows(stats)),
    section(`Shown, and still coming back: candidates for ${otw} improve`, followUpRows(candidates)),
    section(candidates.length > 0 ? 'Others that were shown' : 'Shown to the agent', followUpRows(others)),
    section('What the plugin did', workRows(stats)),
    stats.notes.map((note) => paint.dim(note)),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')
}

function headline({ corrections, prompts, per100 }: Rate): string {
  if (per100 === null) return 'No typed prompt was counted, so there is no rate yet.'
  const caution = prompts < FEW_PROMPTS ? ' (too few prompts to say much)' : ''
  return `${counted(corrections, 'correction')} in ${counted(prompts, 'prompt')}: ${per100.toFixed(1)} per 100${caution}`
}

const figure = (per100: number | null): string => (per100?.toFixed(1) ?? '-').padStart(5)

function weekRows({ weeks }: Stats): string[][] {
  const most = Math.max(...weeks.map(({ per100 }) => per100 ?? 0))
  return weeks.map(({ start, prompts, corrections, per100 }) => {
    const isThin = prompts < FEW_PROMPTS
    const sample = prompts > 0 ? `${corrections} in ${prompts}${isThin ? ', few prompts' : ''}` : 'no prompts'
    return [
      start,
      figure(per100),
      (isThin ? paint.dim : paint.cyan)(bar(per100 ?? 0, most)),
      paint.dim(sample),
    ]
  })
}

function kindRows({ byKind, total }: Stats): string[][] {
  return byKind.map(({ kind, corrections, per100 }) => [
    kind,
    figure(per100),
    paint.cyan(bar(corrections, byKind[0]?.corrections ?? 0)),
    paint.dim(`${corrections} in ${total.prompts}`),
  ])
}

function followUpRows(followUps: readonly FollowUp[]): string[][] {
  const rows = followUps
    .slice(0, MOST_ROWS)
    .map(({ id, shown, saidAgain, quote }) => [
      paint.cyan(plain(id)),
      `shown ${shown}`,
      `said again ${saidAgain}`,
      plain(quote, QUOTE_LENGTH),
    ])
  const more = followUps.length - rows.length
  return more > 0 ? [...rows, ['', '', '', paint.dim(`and ${more} more in --json`)]] : rows
}

function workRows({ recall, guard, review, routing, judge }: Stats): string[][] {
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
    ['Judge', `${counted(judge.calls, 'call')}${failed}, ${counted(judge.tokens, 'token')}`],
  ]
}
