import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { ShownRow } from '../../../app/corrections/correction-table.ts'
import type { FollowUp } from '../../../core/stats/follow-ups.ts'
import { shorten, tidy } from '../../../core/text/clip.ts'
import { calendarDate } from '../../../core/time.ts'
import { Quote, Tag } from '../../shared/parts.tsx'
import { choiceOf } from '../projects.ts'
import { useWorkspace } from '../workspace.ts'

const FOLDED = { quote: 320, lines: 5, about: 120 }

/** The quote, the request that it followed, and what took it back. */
export function Said({ row: { quote, about, reversedBy, related } }: { row: ShownRow }): JSX.Element {
  const words = useWorkspace().words.row
  const [isWhole, setWhole] = useState(false)
  const isLong = quote.length > FOLDED.quote || quote.split('\n').length > FOLDED.lines
  const reversal = related.find(({ id }) => id === reversedBy[0])
  return (
    <>
      <Quote text={isLong && !isWhole ? shorten(tidy(quote), FOLDED.quote) : quote} />
      {about && <p class="note">{words.after(isWhole ? about : shorten(about, FOLDED.about))}</p>}
      {reversal && <p class="note">{words.reversedBy(shorten(tidy(reversal.quote), FOLDED.about))}</p>}
      {(isLong || about.length > FOLDED.about) && (
        <button type="button" class="quiet more" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? words.less : words.more}
        </button>
      )}
    </>
  )
}

export function Facts({ row, followUp }: { row: ShownRow; followUp?: FollowUp }): JSX.Element {
  const { kind, at, standing, durable, guessed, reversedBy, shared, quarantined } = row
  const { words: all, projects, project: chosen } = useWorkspace()
  const words = all.row
  const known = projects.find(({ key }) => key === row.project)
  const project = known && choiceOf(known, all)
  const facts = [
    project?.id !== chosen.id && project?.name,
    at > 0 ? calendarDate(at) : words.undated,
    followUp && words.shown(followUp.shown),
  ]
  return (
    <div class="cluster">
      {kind && <Tag>{all.kinds[kind]}</Tag>}
      {standing && <Tag>{words.standing}</Tag>}
      {!durable && <Tag>{words.oneTask}</Tag>}
      {guessed && <Tag>{words.guessed}</Tag>}
      {shared && <Tag tone="good">{words.shared}</Tag>}
      {reversedBy.length > 0 && <Tag tone="bad">{words.reversed}</Tag>}
      {quarantined && <Tag tone="bad">{words.neverQuoted}</Tag>}
      <span class="note">{facts.filter(Boolean).join(' · ')}</span>
      {followUp && followUp.saidAgain > 0 && <Tag tone="bad">{words.saidAgain(followUp.saidAgain)}</Tag>}
    </div>
  )
}
