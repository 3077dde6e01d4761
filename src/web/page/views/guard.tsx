import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { GuardLogEntry } from '../../../app/guard/overview.ts'
import type { RuleId } from '../../../core/guard/rule-ids.ts'
import { calendarDate } from '../../../core/time.ts'
import { EXAMPLE_COMMANDS, GuardVerdict } from '../../shared/guard-verdict.tsx'
import { Card, Tag } from '../../shared/parts.tsx'
import { TryBox } from '../../shared/try-box.tsx'
import { type Answer, ask } from '../api.ts'
import { Failure } from '../problem.tsx'
import { useAnswer } from '../use-answer.ts'
import { useChange, useWorkspace } from '../workspace.ts'

const TONES = { denied: 'bad', allowed: 'good', asked: undefined } as const

export function GuardView(): JSX.Element {
  const {
    project,
    words: { guard: words },
  } = useWorkspace()
  const { answer: guard, problem } = useAnswer('guard', {})
  return (
    <>
      <TryCommand />
      <Failure cause={problem} />
      {guard && guard.recent.length > 0 && (
        <Card title={words.lately(project.name)}>
          <ul class="rows">
            {[...guard.recent]
              .sort((a, b) => b.at - a.at)
              .map((entry) => (
                <LogRow key={`${entry.at}${entry.call}`} entry={entry} />
              ))}
          </ul>
        </Card>
      )}
      {guard && (
        <Card title={words.rules} note={words.preset(guard.preset)}>
          <ul class="rows">
            {guard.rules.map((rule) => (
              <RuleRow key={rule.key} rule={rule} />
            ))}
          </ul>
        </Card>
      )}
    </>
  )
}

function TryCommand(): JSX.Element {
  const { project, words } = useWorkspace()
  const [command, setCommand] = useState('')
  const [isPowerShell, setPowerShell] = useState(false)
  const { answer, problem } = useAnswer('tryCommand', {
    command,
    dialect: isPowerShell ? 'powershell' : 'posix',
  })
  return (
    <>
      <TryBox
        title={words.guard.command(project.name)}
        value={command}
        onChange={setCommand}
        examples={EXAMPLE_COMMANDS}
        isCommand
      />
      <label class="check note">
        <input type="checkbox" onChange={({ currentTarget }) => setPowerShell(currentTarget.checked)} />
        {words.guard.powerShell}
      </label>
      {command.trim() !== '' && <Failure cause={problem} />}
      <div aria-live="polite">
        {!problem && answer?.command.trim() && <GuardVerdict denial={answer.denial} words={words.verdict} />}
      </div>
    </>
  )
}

function LogRow({ entry: { at, outcome, rule, call, part, reason } }: { entry: GuardLogEntry }): JSX.Element {
  const words = useWorkspace().words.guard
  const start = part && part !== call ? call.indexOf(part) : -1
  return (
    <li class="stack tight">
      <code class="lines">
        {part && start >= 0
          ? [call.slice(0, start), <mark key="part">{part}</mark>, call.slice(start + part.length)]
          : call}
      </code>
      <div class="cluster note">
        <Tag tone={TONES[outcome]}>{words.outcomes[outcome]}</Tag>
        {rule} · {calendarDate(at)}
        {reason && <span lang="en">{reason}</span>}
      </div>
    </li>
  )
}

function RuleRow({ rule }: { rule: Answer<'guard'>['rules'][number] }): JSX.Element {
  const { id, key, source, enabled, switchedOn, summary, hits, folder } = rule
  const words = useWorkspace().words.guard
  const change = useChange()
  const [pending, setPending] = useState<boolean>()
  useEffect(() => setPending(undefined), [rule])
  const isOn = pending ?? switchedOn
  async function flip(): Promise<void> {
    setPending(!isOn)
    const flipped = await change(() =>
      ask('switchRule', { key, on: !isOn }).then(() => ({ text: words.switched(id, !isOn) })),
    )
    if (!flipped) setPending(undefined)
  }
  return (
    <li class={isOn ? 'rule' : 'rule off'}>
      <button
        type="button"
        role="switch"
        aria-checked={isOn}
        aria-label={id}
        disabled={source === 'team'}
        onClick={flip}
      />
      <code>{id}</code>
      <span>
        {source === 'built-in' ? words.summaries[id as RuleId] : summary}{' '}
        {source === 'user' && <Tag tone="good">{words.yours}</Tag>}{' '}
        {source === 'team' && <Tag>{words.teams}</Tag>}{' '}
        {switchedOn && !enabled && folder && <Tag>{words.onlyIn(folder)}</Tag>}
      </span>
      <span class="note">{hits > 0 && words.hits(hits)}</span>
    </li>
  )
}
