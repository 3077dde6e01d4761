import type { Entry } from '../core/conversation/entry.ts'
import type { Cursor, TranscriptRange } from '../core/conversation/transcript-range.ts'
import type { ResumedTurn } from '../core/conversation/turns.ts'
import type { Sender } from './host.ts'

/** How a host's record of its sessions is found and read. */
export type Transcripts = {
  /** The folders below the host's config folder that hold transcripts. */
  folders: readonly string[]
  fileName: RegExp
  /** A whole transcript. With `steps`, those of its subagents are among them. */
  read(file: string, options?: ReadOptions): TranscriptReading
  /** The last turn with its steps, subagents' included, at a cost that does not grow with the file. */
  readLastTurn(file: string): LastTurn
  /** Where the transcript ends now, also if the host has not written it yet. */
  cursorAtEnd(file: string): Cursor
  readRange(range: TranscriptRange, options?: ReadOptions): Iterable<Entry>
  /** Whether a person may have typed something there that reached no hook. Quick enough for a hook. */
  mayHoldUnseenWords(range: TranscriptRange): boolean
  /**
   * For a host that does not tell a start hook of every new context: whether the model has lost, in
   * this range, what it was given at the start. That then comes with the next prompt. `cameWithPrompt`
   * says that it came with the prompt which opens the range, and is lost if that was taken back.
   */
  lostContext?(range: TranscriptRange, cameWithPrompt: boolean): boolean
}

export type ReadOptions = {
  /** Also yield tool calls with their outcomes. Without it, tool output is passed over unparsed. */
  steps?: boolean
  /** Count the prompts of a headless run as typed. Otherwise they are machine prompts. */
  headless?: boolean
}

/** Filled in as records are read, and always before the first entry that it applies to. */
export type Session = {
  id?: string
  /** Where the session started, as the host wrote it. */
  folder?: string
  /** The address of its repository, if the transcript names one. It may come with any record. */
  remoteUrl?: string
  /** Who opened the session. `machine` is a subagent, in which nothing is ever typed. */
  sender?: Sender
}

export type Skipped = { damagedLines: number; oversizedLines: number }

/** The file is read as `entries` is iterated, once. That throws if it cannot be read or unpacked. */
export type TranscriptReading = { session: Session; skipped: Skipped; entries: Iterable<Entry> }

export type LastTurn = ResumedTurn & {
  /** False if its start lies too far back or a line could not be read, so steps may be missing. */
  complete: boolean
}
