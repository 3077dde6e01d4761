import type { JSX } from 'preact'
import type { Mark } from '../../../app/corrections/correction-table.ts'
import { KINDS } from '../../../core/corrections/correction.ts'
import { Empty } from '../../shared/parts.tsx'
import type { Address } from '../address.ts'
import { Link } from '../link.tsx'
import { NeedsProject } from '../needs-project.tsx'
import { Failure, Problem } from '../problem.tsx'
import { ALL_PROJECTS } from '../projects.ts'
import { useAnswer } from '../use-answer.ts'
import { useDraft, useWorkspace } from '../workspace.ts'
import { AddCorrection } from './add-correction.tsx'
import { CorrectionList } from './correction-list.tsx'
import { SyncCard, WaitingShares } from './team.tsx'

export function CorrectionsView(): JSX.Element {
  const { words: all, address, go, project, otw, hasHookRun } = useWorkspace()
  const words = all.corrections
  const allMarks = Object.keys(words.marks) as Mark[]
  const filter = {
    search: address.search ?? '',
    kind: KINDS.find((kind) => kind === address.kind),
    marks: allMarks.filter((mark) => address.marks?.split(' ').includes(mark)),
  }
  const { answer: listing, problem } = useAnswer('corrections', {
    ...filter,
    project: project.key,
    usedHere: project.folder !== undefined,
    page: Math.max(0, Number.parseInt(address.page ?? '', 10) - 1 || 0),
  })
  // A draft belongs to the project in which it was begun.
  const [draft, setDraft] = useDraft<string>(`add ${project.id}`)
  const narrow = (change: Partial<Address>): void => go({ ...change, page: undefined })
  const toggle = (mark: Mark): void =>
    narrow({ marks: allMarks.filter((each) => filter.marks.includes(each) !== (each === mark)).join(' ') })
  const isFiltered = filter.search !== '' || filter.kind !== undefined || filter.marks.length > 0

  return (
    <>
      <search class="stack tight">
        <div class="toolbar">
          <input
            type="search"
            aria-label={words.search}
            placeholder={words.search}
            value={filter.search}
            onInput={({ currentTarget }) => narrow({ search: currentTarget.value })}
          />
          <select
            aria-label={words.kindFilter}
            value={filter.kind ?? ''}
            onChange={({ currentTarget }) => narrow({ kind: currentTarget.value })}
          >
            <option value="">{words.allKinds}</option>
            {KINDS.map((kind) => (
              <option key={kind} value={kind}>
                {all.kinds[kind]}
              </option>
            ))}
          </select>
          <button
            type="button"
            class="primary"
            aria-expanded={draft !== undefined}
            onClick={() => setDraft(draft || (draft === undefined ? '' : undefined))}
          >
            {words.add}
          </button>
        </div>
        <div class="cluster">
          {allMarks.map((mark) => (
            <button
              key={mark}
              type="button"
              class="example"
              aria-pressed={filter.marks.includes(mark)}
              onClick={() => toggle(mark)}
            >
              {words.marks[mark]}
            </button>
          ))}
        </div>
      </search>
      {draft !== undefined &&
        (project.folder ? <AddCorrection draft={draft} onChange={setDraft} /> : <NeedsProject />)}
      {project.folder && <WaitingShares />}
      <Failure cause={problem} />
      {listing?.unreadableLines[0] !== undefined && (
        <Problem
          title={words.unreadable(listing.unreadableLines.length)}
          text={words.firstUnreadable(listing.unreadableLines[0])}
        />
      )}
      {listing?.stored === 0 && (
        <Empty title={words.none} text={hasHookRun ? words.howToStart(otw) : words.afterInstalling(otw)} />
      )}
      {listing && listing.stored > 0 && listing.matching === 0 && (
        <Empty
          title={isFiltered ? words.noMatch : words.noneIn(project.name)}
          text={isFiltered ? words.tryLess : words.elsewhere(listing.stored)}
        >
          {project.id !== ALL_PROJECTS && <Link to={{ project: ALL_PROJECTS }}>{words.lookEverywhere}</Link>}
        </Empty>
      )}
      {listing && listing.matching > 0 && (
        <CorrectionList listing={listing} filter={JSON.stringify(filter)} />
      )}
      <SyncCard />
    </>
  )
}
