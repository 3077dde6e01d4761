import type { JSX } from 'preact'
import {
  builtInItems,
  type ChecklistItem,
  SEVERITIES,
  type Severity,
} from '../../../core/checklist/built-in.ts'
import type { Settings } from '../../../core/settings/settings.ts'
import { Card, Tag, Verdict } from '../../shared/parts.tsx'
import { Problem } from '../problem.tsx'
import { useAnswer } from '../use-answer.ts'
import { useWorkspace } from '../workspace.ts'

const MODES: Record<Settings['review']['mode'], string> = {
  evidence: 'A turn is sent back when its last message claims more than its checks show.',
  always: 'Every turn that edits a file is sent back once, to go through the checklist.',
  off: 'No turn is sent back, because review.mode is off.',
}

const HEADINGS: Record<Severity, string> = {
  extreme: 'Extreme: fix at once',
  high: 'High: must fix',
  medium: 'Medium: warn',
}

export function ReviewView(): JSX.Element {
  const { otw, project } = useWorkspace()
  const { answer, problem } = useAnswer('review', {})
  if (!answer) return <Problem text={problem} />
  const { mode, checklist, required } = answer
  const source = checklist ? (
    <>
      To change it, edit <code>{checklist.path}</code>
    </>
  ) : (
    <>
      This is the built-in list. For a copy in {project.name} that you can edit, run <code>{otw} init</code>
    </>
  )
  return (
    <>
      <Verdict
        tone={mode === 'off' ? 'bad' : 'good'}
        title={`The review is ${mode === 'off' ? 'off' : 'on'}`}
      >
        <p>{MODES[mode]}</p>
      </Verdict>
      {required.length > 0 && (
        <Card title="Required checks" note="Each must pass after the last edit that it covers.">
          <ul class="rows">
            {required.map(({ id, command, paths }) => (
              <li key={id} class="cluster spread">
                <code>{command}</code>
                <span class="note">after a change to {paths.join(', ') || 'any code'}</span>
              </li>
            ))}
          </ul>
        </Card>
      )}
      <Card title="Checklist" note={source}>
        <Checklist items={checklist?.items ?? builtInItems('en')} />
      </Card>
    </>
  )
}

function Checklist({ items }: { items: readonly ChecklistItem[] }): JSX.Element {
  if (items.length === 0) return <p>The checklist has no items.</p>
  const used = SEVERITIES.filter((severity) => items.some((item) => item.severity === severity))
  return (
    <ul class="rows">
      {used.map((severity) => (
        <li key={severity} class={`checklist ${severity}`}>
          <h3>{HEADINGS[severity]}</h3>
          <ul class="stack tight">
            {items
              .filter((item) => item.severity === severity)
              .map(({ text, corrections }) => (
                <li key={text}>
                  {text} {corrections.length > 0 && <Tag tone="good">learned from you</Tag>}
                </li>
              ))}
          </ul>
        </li>
      ))}
    </ul>
  )
}
