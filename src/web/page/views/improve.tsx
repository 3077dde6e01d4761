import type { JSX } from 'preact'
import type { ImproveOverview } from '../../../app/improve/overview.ts'
import { Card, Empty, Quote, Tag } from '../../shared/parts.tsx'
import { ask } from '../api.ts'
import { onFirstClick } from '../first-click.ts'
import { amount, dateOf } from '../format.ts'
import { Problem } from '../problem.tsx'
import { useAnswer } from '../use-answer.ts'
import { useWorkspace } from '../workspace.ts'
import { ProposalRow, Sources } from './proposal-row.tsx'

const MOST_OPEN = 20

const KIND_NAMES = {
  rule: 'guard rule',
  'built-in': 'guard rule',
  check: 'required check',
  checklist: 'checklist',
}

export function ImproveView(): JSX.Element {
  const { otw, project } = useWorkspace()
  const { answer, problem } = useAnswer('improvements', {})
  if (!answer) return <Problem text={problem} />
  const { proposals, open, learned } = answer
  if (proposals.length + open.length + learned.length === 0) {
    return (
      <Empty title={`No feedback in ${project.name} yet`}>
        Complaints and repeated corrections gather here. Then <code>{otw} improve</code> turns them into
        checklist items, guard rules and required checks.
      </Empty>
    )
  }
  return (
    <>
      {proposals.length > 0 && (
        <Card title="Proposals" note="None of these holds until you say so.">
          <ul class="rows">
            {proposals.map((proposal) => (
              <ProposalRow key={proposal.code} proposal={proposal} />
            ))}
          </ul>
        </Card>
      )}
      {open.length > 0 && <OpenFeedback open={open} />}
      {learned.length > 0 && <InForce learned={learned} />}
    </>
  )
}

function OpenFeedback({ open }: Pick<ImproveOverview, 'open'>): JSX.Element {
  const { otw, project } = useWorkspace()
  const distinct = open.filter(({ words }, index) => open.findIndex((each) => each.words === words) === index)
  const older = distinct.length - MOST_OPEN
  const note = (
    <>
      To learn from it, run <code>{otw} improve</code> in {project.name}.
    </>
  )
  return (
    <Card title="Open feedback" note={note}>
      <ul class="rows">
        {distinct.slice(0, MOST_OPEN).map(({ id, words, at, times }) => (
          <li key={id} class="cluster spread">
            <Quote text={words} />
            <span class="cluster note">
              {dateOf(at)} {times > 1 && <Tag tone="bad">said {times} times</Tag>}
            </span>
          </li>
        ))}
        {older > 0 && <li class="note">and {amount(older, 'older one')}</li>}
      </ul>
    </Card>
  )
}

function InForce({ learned }: Pick<ImproveOverview, 'learned'>): JSX.Element {
  const { project, change } = useWorkspace()
  const remove = (id: string): Promise<boolean> =>
    change(() =>
      ask('removeLearned', { id }, project.folder).then(({ text }) => ({ text: `Removed: ${text}` })),
    )
  return (
    <Card title="In force" note="Removing one keeps the corrections that it came from.">
      <ul class="rows">
        {learned.map(({ id, kind, text, quotes }) => (
          <li key={id} class="stack tight">
            <div class="cluster spread">
              <p>
                <span class="remedy">{text}</span> <Tag tone="good">{KIND_NAMES[kind]}</Tag>
              </p>
              <button type="button" class="quiet" onClick={onFirstClick(() => remove(id))}>
                Remove
              </button>
            </div>
            <Sources quotes={quotes} />
          </li>
        ))}
      </ul>
    </Card>
  )
}
