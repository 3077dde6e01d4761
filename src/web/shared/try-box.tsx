import type { JSX } from 'preact'
import { Field } from './parts.tsx'

type Props = {
  title: string
  value: string
  onChange(value: string): void
  placeholder?: string
  examples?: readonly string[]
  isCommand?: boolean
}

/** A box whose text is answered as it is typed. */
export function TryBox({
  title,
  value,
  onChange,
  placeholder,
  examples = [],
  isCommand,
}: Props): JSX.Element {
  return (
    <>
      <Field title={title}>
        <textarea
          class={isCommand ? 'try command' : 'try'}
          rows={2}
          value={value}
          placeholder={placeholder}
          spellcheck={false}
          autocapitalize="off"
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      </Field>
      {examples.length > 0 && (
        <div class="cluster">
          {examples.map((example) => (
            <button
              key={example}
              type="button"
              class="example"
              aria-pressed={example === value}
              onClick={() => onChange(example)}
            >
              {example}
            </button>
          ))}
        </div>
      )}
    </>
  )
}
