import type { JSX } from 'preact'
import { FEW_PROMPTS, type KindRate, type Week } from '../../core/stats/weeks.ts'
import type { Language } from '../../core/text/language.ts'
import { figure, rate } from './format.ts'
import { useWorkspace } from './workspace.ts'

const BASELINE = 150
const TALLEST = 128

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`
const dayOf = ({ start }: Week, language: Language): string =>
  new Date(`${start}T00:00`).toLocaleDateString(language, { month: 'short', day: 'numeric' })

/** Placed in percentages, not scaled, so that its text keeps its size in a narrow window. */
export function WeeklyChart({ weeks }: { weeks: readonly Week[] }): JSX.Element {
  const {
    language,
    words: { trends: words },
  } = useWorkspace()
  const most = Math.max(1, ...weeks.map(({ per100 }) => per100 ?? 0))
  const step = 1 / Math.max(weeks.length, 6)
  const dateEvery = Math.ceil(weeks.length / 13)
  return (
    <>
      <svg class={weeks.length > 13 ? 'weekly dense' : 'weekly'} role="img" aria-label={words.chart}>
        {weeks.map((week, index) => {
          const { start, per100, prompts, corrections, incomplete } = week
          const height = ((per100 ?? 0) / most) * TALLEST
          const middle = percent((index + 0.5) * step)
          return (
            <g key={start}>
              <title>{`${dayOf(week, language)}: ${words.sample(corrections, prompts)}`}</title>
              {incomplete && (
                <rect
                  class="unknown"
                  x={percent((index + 0.18) * step)}
                  width={percent(0.64 * step)}
                  y={BASELINE - TALLEST}
                  height={TALLEST}
                  rx="2"
                />
              )}
              <rect
                class={prompts < FEW_PROMPTS ? 'thin' : undefined}
                x={percent((index + 0.18) * step)}
                width={percent(0.64 * step)}
                y={BASELINE - height}
                height={height}
                rx="2"
              />
              <text class="rate" x={middle} y={BASELINE - (incomplete ? TALLEST : height) - 7}>
                {rate(week)}
              </text>
              {index % dateEvery === 0 && (
                <text
                  class={index % (3 * dateEvery) === 0 ? 'date' : 'date minor'}
                  x={middle}
                  y={BASELINE + 19}
                >
                  {dayOf(week, language)}
                </text>
              )}
              <text class="sample minor" x={middle} y={BASELINE + 35}>
                {corrections}/{prompts}
              </text>
            </g>
          )
        })}
        <line x1="0" x2="100%" y1={BASELINE} y2={BASELINE} />
      </svg>
      <WeeklyTable weeks={weeks} />
    </>
  )
}

function WeeklyTable({ weeks }: { weeks: readonly Week[] }): JSX.Element {
  const {
    language,
    words: { trends: words },
  } = useWorkspace()
  return (
    <details>
      <summary class="note">{words.asTable}</summary>
      <table class="figures">
        <thead>
          <tr>
            {Object.values(words.columns).map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week.start}>
              <th scope="row">{dayOf(week, language)}</th>
              <td>{figure(week.prompts)}</td>
              <td>{figure(week.corrections)}</td>
              <td>{figure(week.unjudged)}</td>
              <td>{rate(week)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  )
}

export function KindBars({
  kinds,
  incomplete,
}: {
  kinds: readonly KindRate[]
  incomplete: boolean
}): JSX.Element {
  const { words } = useWorkspace()
  const most = Math.max(...kinds.map(({ corrections }) => corrections))
  return (
    <ul class="kinds">
      {kinds.map(({ kind, corrections, per100 }) => (
        <li key={kind}>
          {words.kinds[kind]}
          <svg aria-hidden="true">
            <rect width={percent(corrections / most)} height="100%" rx="2" />
          </svg>
          <span>
            {rate({ per100, incomplete })} <span class="note">({figure(corrections)})</span>
          </span>
        </li>
      ))}
    </ul>
  )
}
