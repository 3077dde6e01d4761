import { plain } from '../../core/text/printable.ts'
import { DAY, MINUTE } from '../../core/time.ts'
import type { Reply } from '../../hosts/host.ts'
import { isFirstNotice } from '../../store/notices.ts'
import { filesSignature, readSyncState, type SyncState } from '../../store/sync-state.ts'
import { type App, startWorker } from '../app.ts'
import { otwCommand } from '../installation.ts'

/* Decides when the worker syncs. For a user without sync, this costs a hook one stat. */

const SYNC_EVERY = 5 * MINUTE

/** A night without a network is no trouble worth a notice. */
const LASTING = DAY

export function hasUntriedChange({ dataDir }: App, { target, tried } = readSyncState(dataDir)): boolean {
  try {
    return target !== undefined && tried?.signature !== filesSignature(dataDir)
  } catch {
    // A file may be a link to an unmounted disk. The next timed sync reports that.
    return false
  }
}

export function isSyncDue(app: App, state = readSyncState(app.dataDir)): boolean {
  if (!state.target) return false
  return Math.abs(app.now() - (state.tried?.at ?? 0)) >= SYNC_EVERY || hasUntriedChange(app, state)
}

/** Call it after changing a correction, a learned rule or a required check. */
export function syncSoon(app: App): void {
  if (hasUntriedChange(app)) startWorker(app)
}

export function syncAtStart(app: App): Reply {
  const state = readSyncState(app.dataDir)
  if (isSyncDue(app, state)) startWorker(app)
  return { notice: troubleNotice(app, state) }
}

function troubleNotice(app: App, { target, trouble, tried }: SyncState): string | undefined {
  if (!target || !trouble || (tried?.at ?? 0) - trouble.since < LASTING) return undefined
  if (!isFirstNotice(app.dataDir, `sync ${trouble.since}`)) return undefined
  return `otw's sync has been failing for more than a day: ${plain(trouble.reason, 300)}. Nothing is lost. Run: ${otwCommand(app)} sync`
}
