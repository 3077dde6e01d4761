import type { JSX } from 'preact'
import { Field } from '../../shared/parts.tsx'
import { ask } from '../api.ts'
import { useFirstFocus } from '../use-first-focus.ts'
import { useChange, useWorkspace } from '../workspace.ts'

/** A draft of `undefined` closes the form. */
type Props = { draft: string; onChange(draft: string | undefined): void }

export function AddCorrection({ draft, onChange }: Props): JSX.Element {
  const {
    project,
    words: { corrections: words },
  } = useWorkspace()
  const change = useChange()
  const box = useFirstFocus(draft === '')

  async function save(event: Event): Promise<void> {
    event.preventDefault()
    const saved = await change(async () => {
      const { isNew } = await ask('add', { quote: draft }, project.folder)
      return { text: (isNew ? words.saved : words.alreadySaved)(project.name) }
    })
    if (saved) onChange(undefined)
  }

  return (
    <form class="card stack" onSubmit={save}>
      <Field title={words.question(project.name)}>
        <textarea
          class="quote"
          ref={box}
          rows={2}
          required
          value={draft}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      </Field>
      <SaveOrCancel onCancel={() => onChange(undefined)} />
    </form>
  )
}

export function SaveOrCancel({ onCancel }: { onCancel(): void }): JSX.Element {
  const { words } = useWorkspace()
  return (
    <div class="cluster">
      <button type="submit" class="primary">
        {words.editor.save}
      </button>
      <button type="button" onClick={onCancel}>
        {words.editor.cancel}
      </button>
    </div>
  )
}
