import type { JSX } from 'preact'
import { useEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { CommonLabels } from '../../../app/corrections/edit.ts'
import { MOST_WEEKS } from '../../../core/stats/stats.ts'
import { type Answer, ask } from '../api.ts'
import { useAnswer } from '../use-answer.ts'
import type { Words } from '../words/english.ts'
import { useChange, useWorkspace } from '../workspace.ts'
import { CorrectionRow, forgotToast } from './correction-row.tsx'

const BULK_LABELS: Record<keyof Words['selection']['labels'], CommonLabels> = {
  pin: { pinned: true },
  unpin: { pinned: false },
  global: { global: true },
  local: { global: false },
  lasting: { durable: true },
  oneTask: { durable: false },
}

/** `filter` stands for the filter that gave this listing. A selection ends with it, so that nothing unseen is acted on. */
export function CorrectionList({
  listing,
  filter,
}: {
  listing: Answer<'corrections'>
  filter: string
}): JSX.Element {
  const { rows, matching, page, pages, selectable } = listing
  const { words: all, go } = useWorkspace()
  const words = all.corrections
  const { answer: stats } = useAnswer('stats', { everywhere: true, weeks: MOST_WEEKS })
  const followUps = useMemo(
    () => new Map(stats?.corrections.flatMap((each) => [each.id, ...each.repeats].map((id) => [id, each]))),
    [stats],
  )
  const [chosen, setChosen] = useState<string[]>([])
  useEffect(() => setChosen([]), [filter])
  const onPage = rows.map(({ id }) => id)
  const selected = chosen.filter((id) => (selectable ?? onPage).includes(id))
  const select = (ids: string[], isOn: boolean): void =>
    setChosen([...selected.filter((id) => !ids.includes(id)), ...(isOn ? ids : [])])
  const isPageSelected = onPage.every((id) => selected.includes(id))

  const top = useRef<HTMLParagraphElement>(null)
  function turnTo(next: number): void {
    go({ page: String(next + 1) })
    top.current?.focus()
  }

  return (
    <>
      <p class="note" ref={top} tabIndex={-1} aria-live="polite">
        {words.count(matching)}
      </p>
      <div class="card listing">
        <div class={selected.length > 0 ? 'selection cluster held' : 'selection cluster'}>
          <label class="cluster note">
            <input
              type="checkbox"
              aria-label={all.selection.page}
              checked={isPageSelected}
              indeterminate={selected.length > 0 && !isPageSelected}
              onChange={() => (isPageSelected ? setChosen([]) : select(onPage, true))}
            />
            {selected.length > 0 ? all.selection.count(selected.length) : all.selection.page}
          </label>
          {isPageSelected && selectable && selected.length < matching && (
            <button type="button" class="quiet" onClick={() => setChosen(selectable)}>
              {all.selection.all(matching)}
            </button>
          )}
          {selected.length > 0 && <BulkActions ids={selected} onForgotten={() => setChosen([])} />}
        </div>
        <ul class="rows" aria-label={words.title}>
          {rows.map((row) => (
            <CorrectionRow
              key={row.id}
              row={row}
              followUp={followUps.get(row.id)}
              selection={{ isOn: selected.includes(row.id), set: (isOn) => select([row.id], isOn) }}
            />
          ))}
        </ul>
      </div>
      {pages > 1 && (
        <nav class="cluster spread" aria-label={words.pages}>
          <button type="button" disabled={page === 0} onClick={() => turnTo(page - 1)}>
            {words.newer}
          </button>
          <span class="note">{words.page(page + 1, pages)}</span>
          <button type="button" disabled={page === pages - 1} onClick={() => turnTo(page + 1)}>
            {words.older}
          </button>
        </nav>
      )}
    </>
  )
}

function BulkActions({ ids, onForgotten }: { ids: string[]; onForgotten(): void }): JSX.Element {
  const { words } = useWorkspace()
  const change = useChange()
  const label = (labels: CommonLabels): Promise<boolean> =>
    change(() =>
      ask('labelMany', { ids, ...labels }).then(() => ({ text: words.selection.changed(ids.length) })),
    )
  async function forget(): Promise<void> {
    if (await change(async () => forgotToast(await ask('forgetMany', { ids }), words))) onForgotten()
  }
  return (
    <div class="actions" role="toolbar" aria-label={words.selection.actions}>
      {Object.entries(BULK_LABELS).map(([name, labels]) => (
        <button key={name} type="button" class="quiet" onClick={() => label(labels)}>
          {words.selection.labels[name as keyof typeof BULK_LABELS]}
        </button>
      ))}
      <button type="button" class="quiet" onClick={forget}>
        {words.row.forget}
      </button>
    </div>
  )
}
