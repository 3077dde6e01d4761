import type { JSX } from 'preact'
import { Verdict } from '../shared/parts.tsx'
import { describeFailure } from './api.ts'
import { useWorkspace } from './workspace.ts'

export function Problem({ title, text }: { title: string; text?: string }): JSX.Element | null {
  if (!text) return null
  return (
    <div role="alert">
      <Verdict tone="bad" title={title}>
        <p>{text}</p>
      </Verdict>
    </div>
  )
}

/** Why the server gave no answer, if it gave none. */
export function Failure({ cause }: { cause: unknown }): JSX.Element | null {
  const { words } = useWorkspace()
  return cause ? <Problem title={words.shell.failed} text={describeFailure(cause, words)} /> : null
}
