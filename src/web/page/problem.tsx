import type { JSX } from 'preact'
import { Verdict } from '../shared/parts.tsx'

export function Problem({
  title = 'That did not work',
  text,
}: {
  title?: string
  text?: string
}): JSX.Element | null {
  if (!text) return null
  return (
    <div role="alert">
      <Verdict tone="bad" title={title}>
        <p>{text}</p>
      </Verdict>
    </div>
  )
}
