import type { JSX } from 'preact'
import type { ImproveOverview } from '../../../app/improve/overview.ts'
import { calendarDate } from '../../../core/time.ts'
import { Card, Empty, Quote, Tag } from '../../shared/parts.tsx'
import { type Answer, ask } from '../api.ts'
import { Failure } from '../problem.tsx'
import { useAnswer } from '../use-answer.ts'
import { useChange, useWorkspace } from '../workspace.ts'
import { ProposalRow, Sources } from './proposal-row.tsx'

const MOST_OPEN = 20

export function ImproveView(): JSX.Element {
  const {
    otw,
    project,
    words: { improve: words },
  } = useWorkspace()
  const { answer, problem } = useAnswer('improvements', {})
  if (!answer) return <Failure cause={problem} />
  const { proposals, open, learned, setAside } = answer
  return (
    <>
      <Failure cause={problem} />
      {proposals.length + open.length + learned.length + setAside.length === 0 && (
        <Empty title={words.nothing(project.name)} text={words.gathers(otw)} />
      )}
      {proposals.length > 0 && (
        <Card title={words.proposals} note={words.waitForYou}>
          <ul class="rows">
            {proposals.map((proposal) => (
              <ProposalRow key={proposal.code} proposal={proposal} />
            ))}
          </ul>
        </Card>
      )}
      {open.length > 0 && <OpenFeedback open={open} />}
      {learned.length > 0 && (
        <Card title={words.inForce} note={words.keepsCorrections}>
          <ul class="rows">
            {learned.map((item) => (
              <LearnedRow key={item.id} item={item} />
            ))}
          </ul>
        </Card>
      )}
      {setAside.length > 0 && <SetAside items={setAside} />}
    </>
  )
}

function SetAside({ items }: { items: Answer<'improvements'>['setAside'] }): JSX.Element {
  const { project, words } = useWorkspace()
  const change = useChange()
  const bringBack = (code: string, text: string): Promise<boolean> =>
    change(() =>
      ask('applyProposal', { code }, project.folder).then(() => ({ text: words.improve.applied(text) })),
    )
  return (
    <Card title={words.improve.setAside} note={words.improve.canComeBack}>
      <ul class="rows">
        {items.map(({ code, text }) => (
          <li key={code} class="headed">
            <p class="remedy" lang="en">
              {text}
            </p>
            <button type="button" class="quiet" onClick={() => bringBack(code, text)}>
              {words.improve.bringBack}
            </button>
          </li>
        ))}
      </ul>
    </Card>
  )
}

function OpenFeedback({ open }: Pick<ImproveOverview, 'open'>): JSX.Element {
  const {
    otw,
    project,
    words: { improve: words, row },
  } = useWorkspace()
  const distinct = [...new Map([...open].reverse().map((each) => [each.words, each])).values()].sort(
    (a, b) => b.at - a.at,
  )
  const older = distinct.length - MOST_OPEN
  return (
    <Card title={words.open} note={words.toLearn(otw, project.name)}>
      <ul class="rows">
        {distinct.slice(0, MOST_OPEN).map(({ id, words: said, at, times }) => (
          <li key={id} class="cluster spread">
            <Quote text={said} />
            <span class="cluster note">
              {calendarDate(at)} {times > 1 && <Tag tone="bad">{row.said(times)}</Tag>}
            </span>
          </li>
        ))}
        {older > 0 && <li class="note">{words.older(older)}</li>}
      </ul>
    </Card>
  )
}

function LearnedRow({
  item: { id, kind, text, quotes, disabled, deniedBy },
}: {
  item: ImproveOverview['learned'][number]
}): JSX.Element {
  const { project, words } = useWorkspace()
  const change = useChange()
  const remove = (): Promise<boolean> =>
    change(() =>
      ask('removeLearned', { id }, project.folder).then(({ removal }) => ({
        text: words.undo.done(removal),
        removal,
      })),
    )
  return (
    <li class="stack tight">
      <div class="headed">
        <p>
          <span class="remedy">{text}</span> <Tag tone="good">{words.improve.kinds[kind]}</Tag>{' '}
          {disabled && <Tag>{words.improve.switchedOff}</Tag>}
          {deniedBy && <Tag tone="bad">{words.improve.deniedBy(deniedBy)}</Tag>}
        </p>
        <button type="button" class="quiet" onClick={remove}>
          {words.improve.remove}
        </button>
      </div>
      <Sources quotes={quotes} />
    </li>
  )
}
