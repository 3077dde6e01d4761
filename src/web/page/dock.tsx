import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Removal } from '../../app/undo/removals.ts'
import { SECOND } from '../../core/time.ts'
import { ask } from './api.ts'
import { useAnswer } from './use-answer.ts'
import { type Toast, useChange, useWorkspace } from './workspace.ts'

/** Floats over the page: how the last change went, and all that can be put back. A problem or an offer stays until closed. */
export function Dock({ toast, onClose }: { toast?: Toast; onClose(): void }): JSX.Element {
  const { words } = useWorkspace()
  const { answer: removals = [] } = useAnswer('removals', {})
  useEffect(() => {
    if (!toast || toast.isProblem || toast.removal) return undefined
    const timer = setTimeout(onClose, 5 * SECOND)
    return () => clearTimeout(timer)
  }, [toast])

  return (
    <div class="dock" data-floats>
      <div role="status">
        {toast && (
          <div class={toast.isProblem ? 'toast problem' : 'toast'}>
            <span>{toast.text}</span>
            {toast.removal && <Undo removal={toast.removal} />}
            <button type="button" onClick={onClose}>
              {words.shell.close}
            </button>
          </div>
        )}
      </div>
      {removals.length > 0 && (
        <details class="removals" onToggle={onClose}>
          <summary>{words.undo.list(removals.length)}</summary>
          <p class="note">{words.undo.note}</p>
          <ul class="rows" aria-label={words.undo.title}>
            {removals.map((removal) => (
              <li key={removal.step}>
                <span>{words.undo.done(removal)}</span>
                <Undo removal={removal} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  )
}

function Undo({ removal }: { removal: Removal }): JSX.Element {
  const { words } = useWorkspace()
  const change = useChange()
  const undo = (): Promise<boolean> =>
    change(() => ask('undo', { step: removal.step }).then(() => ({ text: words.undo.undone(removal) })))
  return (
    <button type="button" onClick={undo}>
      {words.undo.button}
    </button>
  )
}
