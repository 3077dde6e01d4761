import type { JSX } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { Listed } from '../../../app/corrections/list.ts'
import type { FollowUp } from '../../../core/stats/follow-ups.ts'
import { shorten, tidy } from '../../../core/text/clip.ts'
import { commaList } from '../../shared/comma-list.ts'
import { Field, Quote } from '../../shared/parts.tsx'
import { ask, type Input } from '../api.ts'
import { onFirstClick } from '../first-click.ts'
import { amount } from '../format.ts'
import { useWorkspace } from '../workspace.ts'
import { SaveOrCancel } from './add-correction.tsx'
import { Facts, Origin } from './correction-facts.tsx'

const FOLDED_LENGTH = 320

type Labels = Omit<Input<'edit'>, 'id'>

export function CorrectionRow({
  correction,
  followUp,
}: {
  correction: Listed
  followUp?: FollowUp
}): JSX.Element {
  // Rewriting a large store takes a moment, so a change shows before it is saved.
  const [pending, setPending] = useState<Labels & { isForgotten?: true }>({})
  useEffect(() => setPending({}), [correction])
  const { id, quote, pinned, global, folder, quarantined } = { ...correction, ...pending }
  const { change } = useWorkspace()
  const [isOpen, setOpen] = useState(false)
  const row = useRef<HTMLLIElement>(null)
  const opener = useRef<HTMLButtonElement>(null)
  const cues = useRef<HTMLTextAreaElement>(null)

  function edit(labels: Labels): Promise<boolean> {
    setPending({ ...pending, ...labels })
    return change(() => ask('edit', { id, ...labels }).then(() => undefined))
  }

  const addBack = (): Promise<boolean> =>
    change(() => ask('add', correction, folder).then(() => ({ text: "Added back, with today's date." })))

  async function forget(): Promise<void> {
    if (pending.isForgotten) return
    setPending({ isForgotten: true })
    const neighbour = row.current?.nextElementSibling ?? row.current?.previousElementSibling
    const isGone = await change(async () => {
      const { sameWords } = await ask('forget', { id })
      const others =
        sameWords.length > 0 ? ` The same words remain in ${amount(sameWords.length, 'other record')}.` : ''
      const wasOnlyCopy = folder && !quarantined && sameWords.length === 0
      const action = wasOnlyCopy ? { label: 'Add it back', run: addBack } : undefined
      return { text: `Forgot “${shorten(tidy(quote), 50)}”${others}`, action }
    })
    if (isGone) neighbour?.querySelector('button')?.focus({ preventScroll: true })
  }

  function close(): void {
    setOpen(false)
    opener.current?.focus()
  }

  async function saveCues(event: Event): Promise<void> {
    event.preventDefault()
    if (await edit({ cues: commaList(cues.current?.value ?? '') })) close()
  }

  return (
    <li class="stack tight" ref={row} aria-busy={pending.isForgotten}>
      <Quote text={isOpen ? quote : shorten(tidy(quote), FOLDED_LENGTH)} />
      <div class="cluster spread">
        <Facts correction={correction} followUp={followUp} />
        <div class="actions">
          <button
            type="button"
            class="quiet"
            title="Give it at the start of every session"
            aria-pressed={pinned}
            onClick={() => edit({ pinned: !pinned })}
          >
            {pinned ? 'Pinned' : 'Pin'}
          </button>
          <button
            type="button"
            class="quiet"
            title="Use it in every project"
            aria-pressed={global}
            onClick={() => edit({ global: !global })}
          >
            Global
          </button>
          <button
            type="button"
            class="quiet"
            ref={opener}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            Cues
          </button>
          <button type="button" class="quiet" onClick={onFirstClick(forget)}>
            Forget
          </button>
        </div>
      </div>
      {isOpen && (
        <form class="stack inset" onSubmit={saveCues}>
          <Origin correction={correction} />
          <Field title="Cues: the words of a prompt that should recall this, with commas between">
            <textarea ref={cues} rows={2} defaultValue={correction.cues?.join(', ')} />
          </Field>
          <SaveOrCancel onCancel={close} />
        </form>
      )}
    </li>
  )
}
