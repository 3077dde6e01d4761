import type { JSX } from 'preact'
import type { ShownRow } from '../../../app/corrections/correction-table.ts'
import type { Edit } from '../../../app/corrections/edit.ts'
import { REQUEST_LENGTH } from '../../../core/conversation/exchange.ts'
import { KINDS } from '../../../core/corrections/correction.ts'
import { linkedIds } from '../../../core/corrections/links.ts'
import { shorten, tidy } from '../../../core/text/clip.ts'
import { commaList } from '../../shared/comma-list.ts'
import { Field } from '../../shared/parts.tsx'
import { ask } from '../api.ts'
import { useFirstFocus } from '../use-first-focus.ts'
import { useChange, useWorkspace } from '../workspace.ts'
import { SaveOrCancel } from './add-correction.tsx'

const LISTS = ['cues', 'commands', 'paths', 'repeats', 'reverses'] as const

type ListName = (typeof LISTS)[number]
type TextName = ListName | 'about' | 'point'

/** Only the fields that the user has touched, since saving one takes it out of the judge's hands. */
export type Draft = Omit<Edit, ListName> & Partial<Record<ListName, string>>

type Props = { row: ShownRow; draft: Draft; onChange(draft: Draft): void; onClose(): void }

function storedValues(row: ShownRow): Draft {
  const { quote, about, point, kind, reach = 'project', durable, standing, cues = [], commands, paths } = row
  const lists = {
    cues,
    commands,
    paths,
    repeats: linkedIds(row, 'repeats'),
    reverses: linkedIds(row, 'reverses'),
  }
  const typed = Object.fromEntries(LISTS.map((name) => [name, lists[name].join(', ')]))
  return { quote, about, point, kind, reach, durable, standing, ...typed }
}

function editOf(row: ShownRow, draft: Draft): Edit {
  const { cues, commands, paths, repeats, reverses, ...rest } = draft
  const lists = Object.fromEntries(
    LISTS.flatMap((name) => (draft[name] === undefined ? [] : [[name, commaList(draft[name])]])),
  )
  // A new quote normally drops the cues. Here the user saw them and left them, so they are sent again.
  const kept = draft.quote !== undefined && row.cues?.length ? { cues: row.cues } : {}
  return { ...rest, ...kept, ...lists }
}

export function CorrectionEditor({ row, draft, onChange, onClose }: Props): JSX.Element {
  const { words: all } = useWorkspace()
  const words = all.editor
  const change = useChange()
  const values = { ...storedValues(row), ...draft }
  const set = (fields: Draft): void => onChange({ ...draft, ...fields })
  const isUntouched = Object.keys(draft).length === 0
  const quote = useFirstFocus(isUntouched)

  async function save(event: Event): Promise<void> {
    event.preventDefault()
    const store = (): Promise<boolean> =>
      change(async () => {
        const { removal } = await ask('edit', { id: row.id, ...editOf(row, draft) })
        return removal ? { text: all.undo.done(removal), removal } : { text: words.saved }
      })
    if (isUntouched || (await store())) onClose()
  }

  const line = (name: TextName, maxLength?: number): JSX.Element => (
    <Field title={words[name]}>
      <input
        value={values[name] ?? ''}
        maxLength={maxLength}
        spellcheck={false}
        onInput={({ currentTarget }) => set({ [name]: currentTarget.value })}
      />
    </Field>
  )
  const linked = (name: 'repeats' | 'reverses'): JSX.Element => (
    <div class="stack tight">
      {line(name)}
      {row.related
        .filter(({ id }) => commaList(values[name] ?? '').includes(id))
        .map(({ id, quote }) => (
          <p key={id} class="note">
            “{shorten(tidy(quote), 80)}”
          </p>
        ))}
    </div>
  )
  const flag = (name: 'durable' | 'standing'): JSX.Element => (
    <label class="check">
      <input
        type="checkbox"
        checked={values[name]}
        onChange={({ currentTarget }) => set({ [name]: currentTarget.checked })}
      />
      {words[name]}
    </label>
  )

  return (
    <form class="stack inset" onSubmit={save}>
      <Field title={words.quote}>
        <textarea
          ref={quote}
          class="quote"
          rows={2}
          required
          value={values.quote}
          onInput={({ currentTarget }) => set({ quote: currentTarget.value })}
        />
      </Field>
      {line('cues')}
      <div class="pair">
        {line('about', REQUEST_LENGTH)}
        {line('point')}
        <Field title={words.kind}>
          <select
            value={values.kind ?? ''}
            onChange={({ currentTarget }) => set({ kind: currentTarget.value as Draft['kind'] })}
          >
            {!values.kind && <option value="">–</option>}
            {KINDS.map((kind) => (
              <option key={kind} value={kind}>
                {all.kinds[kind]}
              </option>
            ))}
          </select>
        </Field>
        <Field title={words.reach}>
          <select
            value={values.reach}
            onChange={({ currentTarget }) => set({ reach: currentTarget.value as Draft['reach'] })}
          >
            {Object.entries(words.reaches).map(([reach, name]) => (
              <option key={reach} value={reach}>
                {name}
              </option>
            ))}
          </select>
        </Field>
        {line('commands')}
        {line('paths')}
        {linked('repeats')}
        {linked('reverses')}
        {flag('durable')}
        {flag('standing')}
      </div>
      <div class="cluster spread">
        <SaveOrCancel onCancel={onClose} />
        <span class="note">
          {words.id} <code>{row.id}</code>
        </span>
      </div>
    </form>
  )
}
