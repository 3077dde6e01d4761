import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { ListedRule } from '../../../app/guard/overview.ts'
import { EXAMPLE_COMMANDS, GuardVerdict } from '../../shared/guard-verdict.tsx'
import { Card, Tag } from '../../shared/parts.tsx'
import { TryBox } from '../../shared/try-box.tsx'
import { dateOf, figure } from '../format.ts'
import { Problem } from '../problem.tsx'
import { useAnswer } from '../use-answer.ts'
import { useWorkspace } from '../workspace.ts'

export function GuardView(): JSX.Element {
  const { otw, project } = useWorkspace()
  const { answer: guard, problem } = useAnswer('guard', {})
  return (
    <>
      <TryCommand />
      <Problem text={problem} />
      {guard && guard.recent.length > 0 && (
        <Card title={`Lately in ${project.name}`}>
          <ul class="rows">
            {guard.recent.map(({ at, outcome, rule, call }) => (
              <li key={`${at}${call}`} class="cluster spread">
                <code>{call}</code>
                <span class="cluster note">
                  {dateOf(at)}
                  {outcome === 'denied' ? <Tag tone="bad">{rule}</Tag> : <Tag tone="good">allowed once</Tag>}
                </span>
              </li>
            ))}
          </ul>
        </Card>
      )}
      {guard && (
        <Card
          title="Rules"
          note={
            <>
              The preset is {guard.preset}, and hits are from all projects. Change it with{' '}
              <code>{otw} config set guard.preset</code>
            </>
          }
        >
          <RuleTable rules={guard.rules} />
        </Card>
      )}
    </>
  )
}

function TryCommand(): JSX.Element {
  const { project } = useWorkspace()
  const [command, setCommand] = useState('')
  const [isPowerShell, setPowerShell] = useState(false)
  const { answer, problem } = useAnswer('tryCommand', {
    command,
    dialect: isPowerShell ? 'powershell' : 'posix',
  })
  return (
    <>
      <TryBox
        title={`A command in ${project.name}. It is only read, never run.`}
        value={command}
        onChange={setCommand}
        examples={EXAMPLE_COMMANDS}
        isCommand
      />
      <label class="cluster note">
        <input type="checkbox" onChange={({ currentTarget }) => setPowerShell(currentTarget.checked)} />
        Read it as PowerShell
      </label>
      <div aria-live="polite">
        <Problem text={problem} />
        {answer?.command.trim() && <GuardVerdict denial={answer.denial} />}
      </div>
    </>
  )
}

function RuleTable({ rules }: { rules: readonly ListedRule[] }): JSX.Element {
  const sorted = [...rules].sort((a, b) => Number(b.enabled) - Number(a.enabled))
  return (
    <table class="rules">
      <thead>
        <tr>
          <th scope="col">Rule</th>
          <th scope="col">Denies</th>
          <th scope="col">Hits</th>
        </tr>
      </thead>
      <tbody>
        {sorted.map(({ id, source, enabled, summary, hits }) => (
          <tr key={id} class={enabled ? undefined : 'off'}>
            <th scope="row">
              <code>{id}</code>
            </th>
            <td>
              {summary} {source === 'user' && <Tag tone="good">yours</Tag>} {!enabled && <Tag>off</Tag>}
            </td>
            <td>{hits > 0 ? figure(hits) : '–'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
