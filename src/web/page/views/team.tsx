import type { JSX } from 'preact'
import type { Decision } from '../../../app/share/accept.ts'
import { calendarDate } from '../../../core/time.ts'
import { Card, Quote, Tag } from '../../shared/parts.tsx'
import { ask } from '../api.ts'
import { useAnswer } from '../use-answer.ts'
import { useChange, useWorkspace } from '../workspace.ts'

export function WaitingShares(): JSX.Element | null {
  const {
    project,
    words: { team: words },
  } = useWorkspace()
  const change = useChange()
  const { shares = [], problems = [] } = useAnswer('waitingShares', {}).answer ?? {}
  if (shares.length + problems.length === 0) return null
  const decide = (id: string, decision: Decision): Promise<boolean> =>
    change(() => ask('decideShare', { id, decision }, project.folder).then(() => ({ text: words[decision] })))
  return (
    <Card title={words.waiting} note={words.doNothingYet}>
      <ul class="rows">
        {shares.map(({ id, author, quote, enforces }) => (
          <li key={id} class="stack tight">
            <Quote text={quote} />
            <p class="note">{words.by(author)}</p>
            {enforces.length > 0 && (
              <code class="lines" lang="en">
                {enforces.join('\n')}
              </code>
            )}
            <div class="cluster decision">
              <button type="button" class="primary" onClick={() => decide(id, 'accepted')}>
                {words.accept}
              </button>
              <button type="button" onClick={() => decide(id, 'declined')}>
                {words.decline}
              </button>
            </div>
          </li>
        ))}
        {problems.map((problem) => (
          <li key={problem} class="note" lang="en">
            {problem}
          </li>
        ))}
      </ul>
    </Card>
  )
}

export function SyncCard(): JSX.Element | null {
  const { team: words } = useWorkspace().words
  const status = useAnswer('sync', {}).answer?.status
  if (!status) return null
  const { target, machines, trouble, advice } = status
  return (
    <Card title={words.sync} note={target}>
      <ul class="rows">
        {machines.map(({ id, name, isThis, heardAt, problem }) => (
          <li key={id} class="cluster spread">
            <span>
              {name} {isThis && <Tag>{words.thisMachine}</Tag>} {problem && <span lang="en">{problem}</span>}
            </span>
            <span class="note">{heardAt ? words.heard(calendarDate(heardAt)) : words.neverHeard}</span>
          </li>
        ))}
        {trouble && (
          <li>
            <Tag tone="bad">{words.failingSince(calendarDate(trouble.since))}</Tag>{' '}
            <span lang="en">{trouble.reason}</span>
          </li>
        )}
        {advice.map((sentence) => (
          <li key={sentence} class="note" lang="en">
            {sentence}
          </li>
        ))}
      </ul>
    </Card>
  )
}
