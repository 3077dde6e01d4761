import { MINUTE } from '../../core/time.ts'
import { findHost } from '../../hosts/registry.ts'
import { modifiedAt } from '../../store/files.ts'
import { readStateOfAll, writeState } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { enqueueScan, TURN } from '../capture/turn.ts'
import { isPaused } from '../session/pause.ts'

/** A session must be idle this long, so that none of its hooks writes the turn while the worker does. */
const QUIET_FOR = 2 * MINUTE

/** After Esc and then `/clear` or an exit, no hook comes to hand over what was typed into a rejection. */
export function scanAbandonedTurns(app: App): void {
  for (const turn of readStateOfAll(app.dataDir, TURN)) {
    if (!turn.running || !turn.captured?.transcript) continue
    const { sessionId: session, transcript } = turn.captured
    const host = findHost(turn.captured.host)
    const end = host?.transcript?.cursorAtEnd(transcript) ?? turn.from
    if (
      !host ||
      end === turn.from ||
      app.now() - modifiedAt(transcript) < QUIET_FOR ||
      isPaused(app, { host, session })
    )
      continue
    enqueueScan(app, turn, end)
    writeState(app.dataDir, { host, session }, TURN, { ...turn, from: end })
  }
}
