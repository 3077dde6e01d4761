import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { REPLY_LENGTH } from '../../core/capture/exchange-limits.ts'
import { Tag } from '../shared/parts.tsx'
import { type Draft, labelsOf } from './samples.ts'
import type { Words } from './words.ts'

type Props = {
  words: Words
  drafts: readonly Draft[]
  /** The words by which a draft was recalled, under its time. */
  matches: ReadonlyMap<number, string[]>
  onChange(drafts: Draft[]): void
}

export function DraftList({ words, drafts, matches, onChange }: Props): JSX.Element {
  const add = (): void => onChange([...drafts, { at: Date.now(), quote: '' }])
  const replace = (old: Draft, next: Draft[]): void =>
    onChange(drafts.flatMap((draft) => (draft === old ? next : draft)))
  return (
    <section class="stack tight" aria-label={words.corrections.title}>
      <header>
        <h3>{words.corrections.title}</h3>
        <p class="note">{words.corrections.note}</p>
      </header>
      <ul class="stack drafts">
        {drafts.map((draft) => (
          <DraftCard
            key={draft.at}
            words={words}
            draft={draft}
            matched={matches.get(draft.at)}
            onEdit={(patch) => replace(draft, [{ ...draft, ...patch }])}
            onRemove={() => replace(draft, [])}
          />
        ))}
      </ul>
      <button type="button" onClick={add}>
        {words.corrections.add}
      </button>
    </section>
  )
}

type CardProps = Pick<Props, 'words'> & {
  draft: Draft
  matched?: string[]
  onEdit(patch: Partial<Draft>): void
  onRemove(): void
}

function DraftCard({
  words: { corrections: words, kinds },
  draft,
  matched,
  onEdit,
  onRemove,
}: CardProps): JSX.Element {
  const { kind, cues } = labelsOf(draft)
  const quote = useRef<HTMLTextAreaElement>(null)
  useEffect(() => {
    if (draft.quote === '') quote.current?.focus()
  }, [])
  return (
    <li class={matched ? 'card draft recalled' : 'card draft'}>
      <textarea
        ref={quote}
        class="quote"
        aria-label={words.quote}
        placeholder={words.quote}
        maxLength={REPLY_LENGTH}
        spellcheck={false}
        value={draft.quote}
        onInput={({ currentTarget }) => onEdit({ quote: currentTarget.value })}
      />
      <label class="cues note">
        {words.cues}
        <input
          value={cues}
          placeholder={words.cuesHint}
          spellcheck={false}
          onInput={({ currentTarget }) => onEdit({ cues: currentTarget.value })}
        />
      </label>
      <div class="cluster spread">
        <span>
          {kind && <Tag>{kinds[kind]}</Tag>}
          {matched && <Tag tone="good">{`${words.recalled}: ${matched.join(', ')}`}</Tag>}
        </span>
        <button type="button" class="quiet" onClick={onRemove}>
          {words.remove}
        </button>
      </div>
    </li>
  )
}
