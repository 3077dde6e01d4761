import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { SECOND } from '../../core/time.ts'
import type { Toast } from './workspace.ts'

/** A problem, or an offer to take something back, stays until it is closed or the next change is made. */
export function Toasts({ toast, onClose }: { toast?: Toast; onClose(): void }): JSX.Element {
  useEffect(() => {
    if (!toast || toast.isProblem || toast.action) return undefined
    const timer = setTimeout(onClose, 5 * SECOND)
    return () => clearTimeout(timer)
  }, [toast])

  return (
    <div class="toasts" role="status">
      {toast && (
        <div class={toast.isProblem ? 'toast problem' : 'toast'}>
          <span>{toast.text}</span>
          {toast.action && (
            <button type="button" onClick={toast.action.run}>
              {toast.action.label}
            </button>
          )}
          <button type="button" onClick={onClose}>
            Close
          </button>
        </div>
      )}
    </div>
  )
}
