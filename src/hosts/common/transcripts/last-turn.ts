import { startsTurn, turnsIn } from '../../../core/conversation/turns.ts'
import type { LastTurn } from '../../transcripts.ts'
import { entriesIn, mergeSteps, newProgress, subagentSteps } from './entries.ts'
import type { TranscriptReader } from './line-format.ts'
import { bytesAt, NEWLINE } from './lines.ts'
import { transcriptSize } from './transcript-bytes.ts'

const FIRST_WINDOW = 128 * 1024
const LAST_WINDOW = 32 * 1024 * 1024

/** The last turn with its steps, subagents' included, at a cost that does not grow with the file. */
export function readLastTurn(reader: TranscriptReader, file: string): LastTurn {
  const size = transcriptSize(file)
  if (size === 0) return { entries: [], complete: false }

  const progress = newProgress()
  const all = entriesIn(reader, [endOf(reader, file, size)], { steps: true, headless: true }, progress)
  const turn = [...turnsIn(all)].at(-1) ?? []
  const [first] = turn
  if (!first) return { entries: [], complete: false }
  const { damagedLines, oversizedLines } = progress.skipped
  return {
    entries: [...mergeSteps(turn, subagentSteps(reader, file, first.at))],
    complete: startsTurn(first) && damagedLines + oversizedLines === 0,
  }
}

/** The bytes from the line that opens the last turn, or as far back as we look. */
function endOf(reader: TranscriptReader, file: string, size: number): Buffer {
  for (let window = FIRST_WINDOW; ; window *= 4) {
    const from = Math.max(0, size - window)
    const read = bytesAt(file, from, size - from)
    const bytes = from === 0 ? read : read.subarray(read.indexOf(NEWLINE) + 1 || read.length)
    for (let end = bytes.length; end > 0; ) {
      const start = bytes.lastIndexOf(NEWLINE, end - 1) + 1
      if (reader.opensTurn(bytes.subarray(start, end))) return bytes.subarray(start)
      end = start - 1
    }
    if (from === 0 || window >= LAST_WINDOW) return bytes
  }
}
