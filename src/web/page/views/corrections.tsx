import type { JSX } from 'preact'
import { useMemo, useRef, useState } from 'preact/hooks'
import { KINDS } from '../../../core/corrections/correction.ts'
import { MOST_WEEKS } from '../../../core/stats/stats.ts'
import { Empty } from '../../shared/parts.tsx'
import type { Answer, Input } from '../api.ts'
import { amount } from '../format.ts'
import { Problem } from '../problem.tsx'
import { useAnswer } from '../use-answer.ts'
import { useWorkspace } from '../workspace.ts'
import { AddCorrection } from './add-correction.tsx'
import { CorrectionRow } from './correction-row.tsx'

export function CorrectionsView(): JSX.Element {
  const { otw, projects } = useWorkspace()
  const [query, setQuery] = useState<Input<'corrections'>>({})
  const [isAdding, setAdding] = useState(false)
  const { answer: listing, problem } = useAnswer('corrections', query)
  const narrow = (filter: typeof query): void => setQuery({ ...query, ...filter, page: 0 })
  const hasAny = projects.some(({ corrections }) => corrections > 0)

  return (
    <>
      <search class="toolbar">
        <input
          type="search"
          aria-label="Search"
          placeholder="Search quotes, requests and cues"
          onInput={({ currentTarget }) => narrow({ search: currentTarget.value })}
        />
        <select
          aria-label="Project"
          value={query.project ?? 'all'}
          onChange={({ currentTarget: { value } }) =>
            narrow({ project: value === 'all' ? undefined : value })
          }
        >
          <option value="all">All projects</option>
          {projects.map(({ key, name }) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </select>
        <select
          aria-label="Kind"
          onChange={({ currentTarget }) =>
            narrow({ kind: KINDS.find((kind) => kind === currentTarget.value) })
          }
        >
          <option>All kinds</option>
          {KINDS.map((kind) => (
            <option key={kind}>{kind}</option>
          ))}
        </select>
        <button type="button" class="primary" aria-expanded={isAdding} onClick={() => setAdding(!isAdding)}>
          Add
        </button>
      </search>
      {isAdding && <AddCorrection onClose={() => setAdding(false)} />}
      <Problem text={problem} />
      {listing && listing.unreadableLines.length > 0 && (
        <Problem
          title={`corrections.jsonl has ${amount(listing.unreadableLines.length, 'unreadable line')}`}
          text={`They are kept as they are, and not shown. The first is line ${listing.unreadableLines[0]}.`}
        />
      )}
      {!hasAny && (
        <Empty title="No corrections yet">
          Correct your agent as you always do, and your words appear here. To start from your past
          conversations, run <code>{otw} report --seed</code>
        </Empty>
      )}
      {hasAny && listing && <Results listing={listing} onPage={(page) => setQuery({ ...query, page })} />}
    </>
  )
}

function Results({
  listing,
  onPage,
}: {
  listing: Answer<'corrections'>
  onPage(page: number): void
}): JSX.Element {
  const { rows, matching, page, pages } = listing
  const { answer: stats } = useAnswer('stats', { everywhere: true, weeks: MOST_WEEKS })
  const followUps = useMemo(
    () => new Map(stats?.corrections.flatMap((each) => [each.id, ...each.repeats].map((id) => [id, each]))),
    [stats],
  )
  const top = useRef<HTMLParagraphElement>(null)
  const turnTo = (next: number): void => {
    onPage(next)
    top.current?.focus()
  }

  if (matching === 0)
    return <Empty title="Nothing matches">Try fewer words, or another project or kind.</Empty>
  return (
    <>
      <p class="note" ref={top} tabIndex={-1} aria-live="polite">
        {amount(matching, 'correction')}, newest first
      </p>
      <ul class="card rows" aria-label="Corrections">
        {rows.map((row) => (
          <CorrectionRow key={row.id} correction={row} followUp={followUps.get(row.id)} />
        ))}
      </ul>
      {pages > 1 && (
        <nav class="cluster spread" aria-label="Pages">
          <button type="button" disabled={page === 0} onClick={() => turnTo(page - 1)}>
            Newer
          </button>
          <span class="note">
            Page {page + 1} of {pages}
          </span>
          <button type="button" disabled={page === pages - 1} onClick={() => turnTo(page + 1)}>
            Older
          </button>
        </nav>
      )}
    </>
  )
}
