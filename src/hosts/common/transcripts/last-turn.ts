import { resumedTurnsIn, showsHowTurnEnded, startsTurn } from '../../../core/conversation/turns.ts'
import type { LastTurn } from '../../transcripts.ts'
import { entriesIn, mergeSteps, newProgress, subagentSteps } from './entries.ts'
import type { TranscriptReader } from './line-format.ts'
import { bytesAt, NEWLINE } from './lines.ts'
import { transcriptSize } from './transcript-bytes.ts'

const FIRST_WINDOW = 128 * 1024
const LAST_WINDOW = 32 * 1024 * 1024

const WITH_STEPS = { steps: true, headless: true }

/** The last turn with its steps, subagents' included, at a cost that does not grow with the file. */
export function readLastTurn(reader: TranscriptReader, file: string): LastTurn {
  const size = transcriptSize(file)
  const progress = newProgress()
  const own = size === 0 ? [] : [...entriesIn(reader, [endOf(reader, file, size)], WITH_STEPS, progress)]
  const all = own[0] ? mergeSteps(own, subagentSteps(reader, file, own[0].at)) : []
  const turn = [...resumedTurnsIn(all)].at(-1) ?? { entries: [], interrupted: [] }
  const first = turn.interrupted[0] ?? turn.entries[0]
  const { damagedLines, oversizedLines } = progress.skipped
  return {
    ...turn,
    complete: first !== undefined && startsTurn(first) && damagedLines + oversizedLines === 0,
  }
}

/** The bytes of the last turn and of the interrupted turns before it, as far back as we look. */
function endOf(reader: TranscriptReader, file: string, size: number): Buffer {
  for (let window = FIRST_WINDOW; ; window *= 4) {
    const from = Math.max(0, size - window)
    const read = bytesAt(file, from, size - from)
    const bytes = from === 0 ? read : read.subarray(read.indexOf(NEWLINE) + 1 || read.length)
    const { start, isCertain } = findStart(reader, bytes)
    if (isCertain || from === 0 || window >= LAST_WINDOW) return bytes.subarray(start)
  }
}

/** Walks back to the line that opens a turn, and on from there until it is plain how the turn before it ended. */
function findStart(reader: TranscriptReader, bytes: Buffer): { start: number; isCertain: boolean } {
  let opening: number | undefined
  for (let end = bytes.length; end > 0; ) {
    const start = bytes.lastIndexOf(NEWLINE, end - 1) + 1
    const line = bytes.subarray(start, end)
    end = start - 1
    if (opening === undefined) {
      if (reader.opensTurn(line)) opening = start
      continue
    }
    const last = [...entriesIn(reader, [line], WITH_STEPS)].filter(showsHowTurnEnded).at(-1)
    if (last?.kind === 'interrupt') opening = undefined
    else if (last) return { start: opening, isCertain: true }
  }
  return { start: opening ?? 0, isCertain: false }
}
