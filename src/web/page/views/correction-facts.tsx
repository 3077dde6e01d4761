import type { JSX } from 'preact'
import type { Listed } from '../../../app/corrections/list.ts'
import type { FollowUp } from '../../../core/stats/follow-ups.ts'
import { Tag } from '../../shared/parts.tsx'
import { amount, dateOf } from '../format.ts'
import { useWorkspace } from '../workspace.ts'

export function Facts({ correction, followUp }: { correction: Listed; followUp?: FollowUp }): JSX.Element {
  const { kind, project, at, standing, durable, judge, quarantined } = correction
  const name = useWorkspace().projects.find(({ key }) => key === project)?.name
  const facts = [name, dateOf(at), followUp && `shown ${amount(followUp.shown, 'time')}`]
  return (
    <div class="cluster">
      {kind && <Tag>{kind}</Tag>}
      {standing && <Tag>standing</Tag>}
      {!durable && <Tag>one task</Tag>}
      {judge === 'offline' && <Tag>offline guess</Tag>}
      {quarantined && <Tag>never quoted</Tag>}
      <span class="note">{facts.filter(Boolean).join(' · ')}</span>
      {followUp && followUp.saidAgain > 0 && <Tag tone="bad">said again {followUp.saidAgain}×</Tag>}
    </div>
  )
}

export function Origin({ correction: { id, about, commands, paths } }: { correction: Listed }): JSX.Element {
  const steps = [...commands, ...paths]
  return (
    <div class="note stack tight">
      {about && <p>Said after: {about}</p>}
      {steps.length > 0 && <p>Also recalled at: {steps.join(', ')}</p>}
      <p>
        Id <code>{id}</code>
      </p>
    </div>
  )
}
