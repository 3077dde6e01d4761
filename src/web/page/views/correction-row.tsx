import type { JSX } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { ShownRow } from '../../../app/corrections/correction-table.ts'
import type { CommonLabels } from '../../../app/corrections/edit.ts'
import type { FollowUp } from '../../../core/stats/follow-ups.ts'
import { shorten } from '../../../core/text/clip.ts'
import { type Answer, ask } from '../api.ts'
import { Link } from '../link.tsx'
import type { Words } from '../words/english.ts'
import { type Toast, useChange, useDraft, useWorkspace } from '../workspace.ts'
import { CorrectionEditor, type Draft } from './correction-editor.tsx'
import { Facts, Said } from './correction-facts.tsx'

type Props = { row: ShownRow; followUp?: FollowUp; selection?: { isOn: boolean; set(isOn: boolean): void } }

export function forgotToast({ removal, sameWords }: Answer<'forget'>, words: Words): Toast {
  const others = sameWords.length > 0 ? ` ${words.row.sameWords(sameWords.length)}` : ''
  return { text: words.undo.done(removal) + others, removal }
}

export function CorrectionRow({ row, followUp, selection }: Props): JSX.Element {
  const { words: all, address, change } = useWorkspace()
  const words = all.row
  const changeOnce = useChange()
  // Rewriting a large store takes a moment, so a change shows before it is saved.
  const [pending, setPending] = useState<CommonLabels & { isForgotten?: true }>({})
  useEffect(() => setPending({}), [row])
  const { id, pinned, global } = { ...row, ...pending }
  const [draft, setDraft] = useDraft<Draft>(`edit ${id}`)
  const opener = useRef<HTMLButtonElement>(null)

  async function label(labels: CommonLabels): Promise<void> {
    setPending({ ...pending, ...labels })
    if (!(await change(() => ask('edit', { id, ...labels }).then(() => undefined)))) setPending({})
  }

  async function forget(): Promise<void> {
    if (pending.isForgotten) return
    setPending({ isForgotten: true })
    if (await changeOnce(async () => forgotToast(await ask('forget', { id }), all))) setDraft(undefined)
    else setPending({})
  }

  function close(): void {
    setDraft(undefined)
    opener.current?.focus()
  }

  return (
    <li class="correction" aria-busy={pending.isForgotten}>
      {selection && (
        <input
          type="checkbox"
          aria-label={words.select(shorten(row.quote, 40))}
          checked={selection.isOn}
          onChange={({ currentTarget }) => selection.set(currentTarget.checked)}
        />
      )}
      <div class="stack tight">
        {!draft && <Said row={row} />}
        <div class="cluster spread">
          <Facts row={row} followUp={followUp} />
          <div class="actions">
            <button
              type="button"
              class="quiet"
              title={words.pinHint}
              aria-pressed={pinned}
              onClick={() => label({ pinned: !pinned })}
            >
              {words.pin}
            </button>
            <button
              type="button"
              class="quiet"
              title={words.globalHint}
              aria-pressed={global}
              onClick={() => label({ global: !global })}
            >
              {words.global}
            </button>
            <button
              type="button"
              class="quiet"
              ref={opener}
              aria-expanded={draft !== undefined}
              onClick={() => setDraft(draft && Object.keys(draft).length === 0 ? undefined : (draft ?? {}))}
            >
              {words.edit}
            </button>
            {address.view !== 'recall' && (
              <Link class="quiet" to={{ view: 'recall', why: id }}>
                {words.why}
              </Link>
            )}
            <button type="button" class="quiet" onClick={forget}>
              {words.forget}
            </button>
          </div>
        </div>
        {draft && <CorrectionEditor row={row} draft={draft} onChange={setDraft} onClose={close} />}
      </div>
    </li>
  )
}
