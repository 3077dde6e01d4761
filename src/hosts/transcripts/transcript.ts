import type { Entry } from '../../core/conversation/entry.ts'
import type { Fields } from '../../core/json.ts'
import type { Sender } from '../hook-protocol.ts'

export type ReadOptions = {
  /** Also yield tool calls with their outcomes. Without it, tool output is passed over unparsed. */
  steps?: boolean
  /** Count the prompts of `claude -p` and `codex exec` as typed. Otherwise they are machine prompts. */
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

/** Turns the records of one file into entries, in order. It may begin at any record, and never throws. */
export type Parser = {
  read(record: Fields): Entry[]
  /** The tool calls that never got a result. */
  end(): Entry[]
}

/** `bulk` is tool output or bookkeeping, `call` a tool call and nothing else, `speech` the agent's words. */
export type LineKind = 'bulk' | 'call' | 'speech' | 'other'

/** All that is particular to one host's transcripts. */
export type TranscriptReader = {
  createParser(session: Session, options: ReadOptions): Parser
  /** Tells from the raw bytes alone. When in doubt, `other`. */
  kindOf(line: Buffer): LineKind
  /** Whether reading from this raw line on gives a whole turn. */
  opensTurn(line: Buffer): boolean
  /** The transcripts of this session's subagents that were written to at `since` or later. */
  subagentFiles(file: string, since: number): string[]
  /** The folders below the host's config folder that hold transcripts. */
  folders: readonly string[]
  fileName: RegExp
}
