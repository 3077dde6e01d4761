import type { Cursor } from '../../core/conversation/transcript-range.ts'
import type { SessionStart } from '../../hosts/host.ts'
import { readState, type SessionState, writeState } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import type { HookContext } from './hook-context.ts'

/* For a host that does not tell a start hook of every new context. Its transcript shows them. */

/** `upTo` is how far the transcript has been searched, and absent until the session has had its start. */
type Watch = { upTo?: Cursor; cameWithPrompt?: boolean }

export const WATCH: SessionState<Watch> = { name: 'context', lasts: 'session', empty: {} }

/** For a start hook that has run. */
export function noteStart(app: App, hook: HookContext): undefined {
  if (hook.host.transcript?.lostContext) writeState(app.dataDir, hook, WATCH, { upTo: 0 })
}

/**
 * For a prompt: a start event to make up for one that never came, or whose context was lost. It is returned
 * only once.
 */
export function missedStart(app: App, hook: HookContext): SessionStart | undefined {
  const { host, transcript: file } = hook
  if (!host.transcript?.lostContext) return undefined
  const { upTo: from, cameWithPrompt = false } = readState(app.dataDir, hook, WATCH)
  const to = file ? host.transcript.cursorAtEnd(file) : 0
  const isDue =
    from === undefined ||
    (file !== undefined && host.transcript.lostContext({ file, from, to }, cameWithPrompt))
  if (isDue || cameWithPrompt || to !== from)
    writeState(app.dataDir, hook, WATCH, { upTo: to, cameWithPrompt: isDue })
  return isDue ? { kind: 'session-start', source: 'clear', part: 1 } : undefined
}
