import type { JSX } from 'preact'
import { FEW_PROMPTS, type KindRate, type Week } from '../../core/stats/weeks.ts'
import { figure } from './format.ts'

const BASELINE = 150
const TALLEST = 128

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`
const dayOf = ({ start }: Week): string =>
  new Date(`${start}T00:00`).toLocaleDateString('en', { month: 'short', day: 'numeric' })

/** Placed in percentages, not scaled, so that its text keeps its size in a narrow window. */
export function WeeklyChart({ weeks }: { weeks: readonly Week[] }): JSX.Element {
  const most = Math.max(1, ...weeks.map(({ per100 }) => per100 ?? 0))
  const step = 1 / Math.max(weeks.length, 6)
  const dateEvery = Math.ceil(weeks.length / 13)
  return (
    <>
      <svg
        class={weeks.length > 13 ? 'weekly dense' : 'weekly'}
        role="img"
        aria-label="A bar for each week. The same figures follow as a table."
      >
        {weeks.map((week, index) => {
          const { start, per100, prompts, corrections } = week
          const height = ((per100 ?? 0) / most) * TALLEST
          const middle = percent((index + 0.5) * step)
          return (
            <g key={start}>
              <title>{`Week of ${dayOf(week)}: ${corrections} in ${prompts} prompts`}</title>
              <rect
                class={prompts < FEW_PROMPTS ? 'thin' : undefined}
                x={percent((index + 0.18) * step)}
                width={percent(0.64 * step)}
                y={BASELINE - height}
                height={height}
                rx="2"
              />
              <text class="rate" x={middle} y={BASELINE - height - 7}>
                {per100?.toFixed(1) ?? '–'}
              </text>
              {index % dateEvery === 0 && (
                <text
                  class={index % (3 * dateEvery) === 0 ? 'date' : 'date minor'}
                  x={middle}
                  y={BASELINE + 19}
                >
                  {dayOf(week)}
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
  return (
    <details>
      <summary class="note">As a table</summary>
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">Week of</th>
            <th scope="col">Prompts</th>
            <th scope="col">Corrections</th>
            <th scope="col">Per 100</th>
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week.start}>
              <th scope="row">{dayOf(week)}</th>
              <td>{figure(week.prompts)}</td>
              <td>{figure(week.corrections)}</td>
              <td>{week.per100?.toFixed(1) ?? '–'}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  )
}

export function KindBars({ kinds }: { kinds: readonly KindRate[] }): JSX.Element {
  const most = Math.max(...kinds.map(({ corrections }) => corrections))
  return (
    <ul class="kinds">
      {kinds.map(({ kind, corrections, per100 }) => (
        <li key={kind}>
          {kind}
          <svg aria-hidden="true">
            <rect width={percent(corrections / most)} height="100%" rx="2" />
          </svg>
          <span>
            {per100?.toFixed(1)} <span class="note">({figure(corrections)})</span>
          </span>
        </li>
      ))}
    </ul>
  )
}
