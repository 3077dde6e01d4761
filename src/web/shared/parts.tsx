import type { ComponentChildren, JSX } from 'preact'

type Titled = { title: string; children?: ComponentChildren }

export type Tone = 'good' | 'bad'

export const Brand = (): JSX.Element => <span class="brand">Off the Wall</span>

export function Card({ title, note, children }: Titled & { note?: string }): JSX.Element {
  return (
    <section class="card stack" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {note && <p class="note">{withCode(note)}</p>}
      </header>
      {children}
    </section>
  )
}

export function Field({ title, children }: Titled): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child.
    <label class="field">
      <span>{title}</span>
      {children}
    </label>
  )
}

export function Tag({ tone, children }: { tone?: Tone; children: ComponentChildren }): JSX.Element {
  return <span class={`tag ${tone ?? ''}`}>{children}</span>
}

export const Quote = ({ text }: { text: string }): JSX.Element => (
  <blockquote class="quote">{text}</blockquote>
)

/** Text exactly as the agent gets it. */
export function AgentText({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <figure class="agent-text">
      <figcaption>{title}</figcaption>
      <pre>{text}</pre>
    </figure>
  )
}

export function Verdict({ tone, title, children }: Titled & { tone: Tone }): JSX.Element {
  return (
    <div class={`verdict stack tight ${tone}`}>
      <strong>{title}</strong>
      {children}
    </div>
  )
}

export function Empty({ title, text, children }: Titled & { text: string }): JSX.Element {
  return (
    <div class="empty">
      <strong>{title}</strong>
      <Sentence text={text} />
      {children}
    </div>
  )
}

/** Sets what stands in backticks as code. */
export function withCode(text: string): ComponentChildren {
  return text.split('`').map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))
}

export const Sentence = ({ text }: { text: string }): JSX.Element => <p>{withCode(text)}</p>
