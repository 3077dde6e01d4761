import type { Entry } from '../../../core/conversation/entry.ts'
import type { Fields } from '../../../core/json.ts'
import type { ReadOptions, Session, Transcripts } from '../../transcripts.ts'

/** Turns the records of one file into entries, in order. It may begin at any record, and never throws. */
export type Parser = {
  read(record: Fields): Entry[]
  /** The tool calls that never got a result. */
  end(): Entry[]
}

/** `bulk` is tool output or bookkeeping, `call` a tool call and nothing else, `speech` the agent's words. */
export type LineKind = 'bulk' | 'call' | 'speech' | 'other'

/** `file` is there for a host that keeps part of the record beside it. */
export type ParserOptions = ReadOptions & { file?: string }

/** All that is particular to a transcript which only ever grows by lines of JSON. */
export type TranscriptReader = {
  createParser(session: Session, options: ParserOptions): Parser
  /** Tells from the raw bytes alone. When in doubt, `other`. */
  kindOf(line: Buffer): LineKind
  /** Whether reading from this raw line on gives a whole turn. */
  opensTurn(line: Buffer): boolean
  /** The transcripts of this session's subagents that were written to at `since` or later. */
  subagentFiles(file: string, since: number): string[]
  /** Text that shows where a person may have typed something that reached no hook. */
  signsOfUnseenWords: readonly string[]
} & Pick<Transcripts, 'folders' | 'fileName' | 'lostContext'>
