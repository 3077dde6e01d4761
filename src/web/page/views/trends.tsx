import type { JSX } from 'preact'
import { DEFAULT_WEEKS, type Stats } from '../../../core/stats/stats.ts'
import { FEW_PROMPTS } from '../../../core/stats/weeks.ts'
import { shorten, tidy } from '../../../core/text/clip.ts'
import { calendarDate } from '../../../core/time.ts'
import { Card, Empty, Quote, Sentence, Tag, Verdict } from '../../shared/parts.tsx'
import { KindBars, WeeklyChart } from '../charts.tsx'
import { figure, rate } from '../format.ts'
import { Link } from '../link.tsx'
import { Failure } from '../problem.tsx'
import { ALL_PROJECTS } from '../projects.ts'
import { useAnswer } from '../use-answer.ts'
import { useWorkspace } from '../workspace.ts'

const PERIODS = [4, DEFAULT_WEEKS, 26]
const MOST_COMING_BACK = 10

export function TrendsView(): JSX.Element {
  const {
    project,
    otw,
    address,
    go,
    words: { trends: words },
  } = useWorkspace()
  const weeks = PERIODS.find((period) => String(period) === address.weeks) ?? DEFAULT_WEEKS
  const { answer: stats, problem } = useAnswer('stats', {
    everywhere: project.id === ALL_PROJECTS,
    key: project.key,
    weeks,
  })
  return (
    <>
      <div class="cluster">
        <select
          class="period"
          aria-label={words.period}
          value={weeks}
          onChange={({ currentTarget }) => go({ weeks: currentTarget.value })}
        >
          {PERIODS.map((period) => (
            <option key={period} value={period}>
              {words.lastWeeks(period)}
            </option>
          ))}
        </select>
        {stats?.since && <span class="note">{words.since(project.name, calendarDate(stats.since))}</span>}
      </div>
      <Failure cause={problem} />
      {stats?.since === null && <Empty title={words.nothing} text={words.startsNext(otw)} />}
      {stats?.since && <Figures stats={stats} />}
    </>
  )
}

function Figures({ stats }: { stats: Stats }): JSX.Element {
  const {
    otw,
    words: { trends: words },
  } = useWorkspace()
  const { total, weeks, byKind, recall, guard, review, judge, incomplete, notCounted } = stats
  const tiles = [
    [words.rate, rate({ ...total, incomplete }), words.sample(total.corrections, total.prompts)],
    [words.quotesShown, figure(recall.quotesShown), words.injected(recall.charactersInjected)],
    [words.sentBack, figure(review.sendBacks), words.thenPassed(review.followedByPassingCheck)],
    [words.denied, figure(guard.denials), words.byRules(guard.byRule.length)],
  ]
  const leftOut = notCounted.outsidePeriod + notCounted.notLive
  return (
    <>
      {incomplete && (
        <Verdict tone="bad" title={words.incomplete}>
          {stats.unjudged > 0 && <Sentence text={words.unjudged(stats.unjudged, otw)} />}
          {stats.judgedOffline && <Sentence text={words.judgedOffline} />}
        </Verdict>
      )}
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
        <Card title={words.byWeek} note={words.legend(FEW_PROMPTS) + (incomplete ? ` ${words.dashed}` : '')}>
          <WeeklyChart weeks={weeks} />
        </Card>
      )}
      <div class="pair">
        <Card title={words.byKind} note={words.per100(total.prompts)}>
          {byKind.length > 0 ? (
            <KindBars kinds={byKind} incomplete={incomplete} />
          ) : (
            <p>{words.noneInPeriod}</p>
          )}
        </Card>
        <ComingBack stats={stats} />
      </div>
      <p class="note">
        {words.caveats} {leftOut > 0 && words.leftOut(leftOut)} {words.judge(judge)}
      </p>
    </>
  )
}

function ComingBack({ stats: { comingBack, candidates } }: { stats: Stats }): JSX.Element {
  const {
    words: { trends: words, row },
  } = useWorkspace()
  const listed = [...candidates, ...comingBack.filter(({ settled }) => settled)].slice(0, MOST_COMING_BACK)
  return (
    <Card title={words.comingBack}>
      {listed.length === 0 && <p>{words.noneComingBack}</p>}
      <ul class="rows">
        {listed.map(({ id, quote, shown, said, settled }) => (
          <li key={id} class="stack tight">
            <Quote text={shorten(tidy(quote), 160)} />
            <div class="cluster note">
              <Tag tone="bad">{row.said(said)}</Tag>
              {row.shown(shown)}
              {settled ? (
                <Tag tone="good">{words.settled[settled]}</Tag>
              ) : (
                <Link to={{ view: 'improve' }}>{words.toImprove}</Link>
              )}
            </div>
          </li>
        ))}
      </ul>
    </Card>
  )
}
