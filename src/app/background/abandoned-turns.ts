import { MINUTE } from '../../core/time.ts'
import { transcriptSize } from '../../hosts/transcripts/transcript-bytes.ts'
import { modifiedAt } from '../../store/files.ts'
import { readSlotOfAll, writeSlot } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { enqueueScan } from '../capture/enqueue.ts'
import { TURN } from '../capture/turn.ts'
import { isPaused } from '../session/pause.ts'

/** Long enough that no hook of that session is about to write its turn too. */
const QUIET_FOR = 2 * MINUTE

/** After Esc and then `/clear` or an exit, no hook comes to hand over what was typed into a rejection. */
export function scanAbandonedTurns(app: App): void {
  for (const turn of readSlotOfAll(app.home, TURN)) {
    if (!turn.running || !turn.captured?.transcript) continue
    const { host, sessionId: session, transcript } = turn.captured
    const size = transcriptSize(transcript)
    if (
      size <= turn.from ||
      app.now() - modifiedAt(transcript) < QUIET_FOR ||
      isPaused(app, { host, session })
    )
      continue
    enqueueScan(app, turn, size)
    writeSlot(app.home, { host, session }, TURN, { ...turn, from: size })
  }
}
