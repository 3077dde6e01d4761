import type { JSX } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { ShownRow } from '../../../app/corrections/correction-table.ts'
import type { Edit } from '../../../app/corrections/edit.ts'
import { linkedIds } from '../../../core/corrections/links.ts'
import type { AtPrompt, AtStart, Barred } from '../../../core/recall/why-not.ts'
import { shorten, tidy } from '../../../core/text/clip.ts'
import { Card, Sentence, Verdict } from '../../shared/parts.tsx'
import { type Answer, ask } from '../api.ts'
import { Link } from '../link.tsx'
import { Failure } from '../problem.tsx'
import { useAnswer } from '../use-answer.ts'
import { useChange, useWorkspace } from '../workspace.ts'
import { CorrectionRow } from './correction-row.tsx'

type Why = NonNullable<Answer<'why'>>

const MOST_OFFERED = 6

const MENDS = {
  global: { global: true },
  lasting: { durable: true },
  pin: { pinned: true },
} satisfies Record<string, Edit>

const MEND_FOR: Partial<Record<Barred | AtStart, keyof typeof MENDS>> = {
  elsewhere: 'global',
  vague: 'lasting',
  guess: 'lasting',
  'one-task': 'lasting',
  'says-little': 'pin',
  'no-room': 'pin',
  'standing-only': 'pin',
}

/** The outcomes in which better cues could get the correction recalled. */
const CUES_HELP: readonly (AtPrompt | undefined)[] = [
  'no-match',
  'weak',
  'far-behind',
  'not-strong',
  'no-room',
]

export function WhyNot(): JSX.Element {
  const { address, words } = useWorkspace()
  return (
    <Card title={words.why.title}>
      {address.why ? <Reasons key={address.why} id={address.why} /> : <Finder />}
    </Card>
  )
}

function Finder(): JSX.Element {
  const words = useWorkspace().words.why
  const [search, setSearch] = useState('')
  return (
    <>
      <input
        type="search"
        aria-label={words.find}
        placeholder={words.find}
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      {search.trim() !== '' && <Found search={search} />}
    </>
  )
}

/** Of all projects, since having been said in another is the commonest reason. */
function Found({ search }: { search: string }): JSX.Element {
  const { words } = useWorkspace()
  const { answer } = useAnswer('corrections', { search })
  return (
    <ul class="rows">
      {answer?.matching === 0 && <li class="note">{words.corrections.noMatch}</li>}
      {answer?.rows.slice(0, MOST_OFFERED).map(({ id, quote }) => (
        <li key={id}>
          <Link class="quote" to={{ why: id }}>
            {shorten(tidy(quote), 160)}
          </Link>
        </li>
      ))}
    </ul>
  )
}

function Reasons({ id }: { id: string }): JSX.Element {
  const {
    address: { prompt = '' },
    words: { why: words },
  } = useWorkspace()
  const { answer: why, problem } = useAnswer('why', { id, prompt })
  const top = useRef<HTMLDivElement>(null)
  // The question may have been asked far down the page.
  useEffect(() => top.current?.focus(), [])
  return (
    <div class="stack" ref={top} tabIndex={-1}>
      <Failure cause={problem} />
      {why === null && <p>{words.gone}</p>}
      {why && (
        <>
          <ul class="rows">
            <CorrectionRow row={why.row} />
          </ul>
          <Verdicts why={why} />
          {why.others.length > 0 && (
            <ul class="rows">
              {why.others.map((other) => (
                <CorrectionRow key={other.id} row={other} />
              ))}
            </ul>
          )}
        </>
      )}
      <p class="note">
        <Link to={{ why: undefined }}>{words.another}</Link>
      </p>
    </div>
  )
}

function Verdicts({ why }: { why: Why }): JSX.Element {
  const {
    otw,
    words: { why: words },
  } = useWorkspace()
  const change = useChange()
  const { row, barred, atStart, atPrompt, score, others, promptWords } = why
  const save = (edits: (Edit & { id: string })[]): Promise<boolean> =>
    change(async () => {
      for (const edit of edits) await ask('edit', edit)
      return { text: words.mended }
    })
  const isBriefed = atStart?.startsWith('given') === true
  const cause = barred ?? atStart
  const mend = cause && MEND_FOR[cause]
  const button = mend && (
    <button type="button" onClick={() => save([{ id: row.id, ...MENDS[mend] }])}>
      {words.mends[mend]}
    </button>
  )
  const { cues = [] } = row
  const newCues =
    CUES_HELP.includes(atPrompt) && atStart !== 'reversed'
      ? promptWords.filter((word) => !cues.includes(word)).slice(0, 2 * MOST_OFFERED)
      : []

  return (
    <div class="stack" aria-live="polite">
      {barred && (
        <Verdict tone="bad" title={words.never}>
          <Sentence text={words.barred(otw)[barred]} />
          {button}
        </Verdict>
      )}
      {atStart && (
        <Verdict tone={isBriefed ? 'good' : 'bad'} title={isBriefed ? words.briefed : words.notBriefed}>
          <Sentence text={words.atStart[atStart]} />
          {button}
          {atStart === 'reversed' && (
            <button type="button" onClick={() => save(others.map((other) => withoutReversal(other, row.id)))}>
              {words.mends.stillHolds}
            </button>
          )}
        </Verdict>
      )}
      {atPrompt && (
        <Verdict
          tone={atPrompt.startsWith('given') || atPrompt === 'already-shown' ? 'good' : 'bad'}
          title={
            (atPrompt.startsWith('given') ? words.added : words.notAdded) +
            (score ? ` ${words.score(score.toFixed(2))}` : '')
          }
        >
          <Sentence text={words.atPrompt[atPrompt]} />
          {newCues.length > 0 && (
            <div class="cluster">
              {words.addCue}
              {newCues.map((word) => (
                <button
                  key={word}
                  type="button"
                  onClick={() => save([{ id: row.id, cues: [...cues, word] }])}
                >
                  {word}
                </button>
              ))}
            </div>
          )}
        </Verdict>
      )}
      {atStart && !atPrompt && <p class="note">{words.typeAPrompt}</p>}
    </div>
  )
}

/** A reversal that names another saying of the same point takes this one back too. */
function withoutReversal(later: ShownRow, id: string): Edit & { id: string } {
  const named = linkedIds(later, 'reverses')
  return { id: later.id, reverses: named.includes(id) ? named.filter((each) => each !== id) : [] }
}
