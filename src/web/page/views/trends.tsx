import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { FollowUp } from '../../../core/stats/follow-ups.ts'
import { DEFAULT_WEEKS, type Stats } from '../../../core/stats/stats.ts'
import { FEW_PROMPTS } from '../../../core/stats/weeks.ts'
import { shorten, tidy } from '../../../core/text/clip.ts'
import { Card, Empty, Quote, Tag } from '../../shared/parts.tsx'
import { KindBars, WeeklyChart } from '../charts.tsx'
import { amount, dateOf, figure } from '../format.ts'
import { Problem } from '../problem.tsx'
import { useAnswer } from '../use-answer.ts'
import { useWorkspace } from '../workspace.ts'

const PERIODS = [4, DEFAULT_WEEKS, 26]
const MOST_CANDIDATES = 10

export function TrendsView(): JSX.Element {
  const { project, otw } = useWorkspace()
  const [query, setQuery] = useState({ everywhere: true, weeks: DEFAULT_WEEKS })
  const { answer: stats, problem } = useAnswer('stats', query)
  return (
    <>
      <div class="cluster">
        <select
          aria-label="Projects"
          onChange={({ currentTarget }) =>
            setQuery({ ...query, everywhere: currentTarget.selectedIndex === 0 })
          }
        >
          <option>All projects</option>
          <option>Only {project.name}</option>
        </select>
        <select
          aria-label="Period"
          value={query.weeks}
          onChange={({ currentTarget }) => setQuery({ ...query, weeks: Number(currentTarget.value) })}
        >
          {PERIODS.map((weeks) => (
            <option key={weeks} value={weeks}>
              Last {weeks} weeks
            </option>
          ))}
        </select>
        {stats?.since && <span class="note">Counted since {dateOf(stats.since)}</span>}
      </div>
      <Problem text={problem} />
      {stats?.since === null && (
        <Empty title="Nothing counted yet">
          Counting starts with your next prompt. For the time before, run <code>{otw} report</code>
        </Empty>
      )}
      {stats?.since && <Figures stats={stats} />}
    </>
  )
}

function Figures({ stats }: { stats: Stats }): JSX.Element {
  const { total, weeks, byKind, recall, guard, review, judge } = stats
  const tiles = [
    [
      'Corrections per 100',
      total.per100?.toFixed(1) ?? '–',
      `${figure(total.corrections)} in ${amount(total.prompts, 'prompt')}`,
    ],
    [
      'Quotes shown',
      figure(recall.quotesShown),
      `${amount(recall.charactersInjected, 'character')} injected`,
    ],
    [
      'Turns sent back',
      figure(review.sendBacks),
      `${figure(review.followedByPassingCheck)} then passed a check`,
    ],
    ['Calls denied', figure(guard.denials), `by ${amount(guard.byRule.length, 'rule')}`],
  ]
  return (
    <>
      <dl class="tiles">
        {tiles.map(([name, value, sample]) => (
          <div key={name} class="card">
            <dt>{name}</dt>
            <dd class="value">{value}</dd>
            <dd class="note">{sample}</dd>
          </div>
        ))}
      </dl>
      {weeks.length > 0 && (
        <Card
          title="Corrections per 100 prompts, by week"
          note={`A hollow bar rests on fewer than ${FEW_PROMPTS} prompts. A dash is a week with none.`}
        >
          <WeeklyChart weeks={weeks} />
        </Card>
      )}
      <div class="pair">
        <Card title="By kind" note={`Per 100 prompts, from ${amount(total.prompts, 'prompt')}.`}>
          {byKind.length > 0 ? <KindBars kinds={byKind} /> : <p>No corrections in this period.</p>}
        </Card>
        <Candidates candidates={stats.candidates} />
      </div>
      <p class="note">
        {stats.notes.join(' ')} The judge made {amount(judge.calls, 'call')} and used{' '}
        {amount(judge.tokens, 'token')}.
      </p>
    </>
  )
}

function Candidates({ candidates }: { candidates: FollowUp[] }): JSX.Element {
  const note = (
    <>
      These are candidates for a rule or a check: see <a href="#improve">Improve</a>.
    </>
  )
  return (
    <Card title="Shown, and still coming back" note={candidates.length > 0 && note}>
      {candidates.length === 0 && <p>Nothing that was shown had to be said twice more.</p>}
      <ul class="rows">
        {candidates.slice(0, MOST_CANDIDATES).map(({ id, quote, shown, saidAgain }) => (
          <li key={id} class="stack tight">
            <Quote text={shorten(tidy(quote), 160)} />
            <div class="cluster note">
              shown {amount(shown, 'time')} <Tag tone="bad">said again {saidAgain}×</Tag>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  )
}
