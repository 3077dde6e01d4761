import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { Field } from '../../shared/parts.tsx'
import { ask } from '../api.ts'
import { useWorkspace } from '../workspace.ts'

export function AddCorrection({ onClose }: { onClose(): void }): JSX.Element {
  const { project, change } = useWorkspace()
  const words = useRef<HTMLTextAreaElement>(null)
  useEffect(() => words.current?.focus(), [])

  async function save(event: Event): Promise<void> {
    event.preventDefault()
    const saved = await change(async () => {
      const { isNew } = await ask('add', { quote: words.current?.value ?? '' }, project.folder)
      return { text: isNew ? `Saved for ${project.name}.` : `${project.name} already has those words.` }
    })
    if (saved) onClose()
  }

  return (
    <form class="card stack" onSubmit={save}>
      <Field title={`What should the agent remember in ${project.name}?`}>
        <textarea class="quote" ref={words} rows={2} required />
      </Field>
      <SaveOrCancel onCancel={onClose} />
    </form>
  )
}

export function SaveOrCancel({ onCancel }: { onCancel(): void }): JSX.Element {
  return (
    <div class="cluster">
      <button type="submit" class="primary">
        Save
      </button>
      <button type="button" onClick={onCancel}>
        Cancel
      </button>
    </div>
  )
}
