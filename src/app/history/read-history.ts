import type { Entry } from '../../core/conversation/entry.ts'
import { shortId } from '../../core/text/short-id.ts'
import type { ReadOptions, Skipped, TranscriptReading } from '../../hosts/transcripts.ts'
import { type Project, projectAt } from '../../store/project.ts'
import type { App } from '../app.ts'
import { isIgnored } from '../projects.ts'
import { findTranscripts, type HistoryScope, type TranscriptFile } from './find-transcripts.ts'

export type PastSession = TranscriptFile & {
  id?: string
  /** The folder in which it started. Absent if the transcript does not say. */
  project?: Project
  /** The address of its repository, if the entries taken so far have named one. */
  remoteUrl(): string | undefined
  /** Streamed, so take them before asking for the next session. They may reach back past `days`. */
  entries: Iterable<Entry>
  /**
   * Whether an earlier file has shown this already, as happens after a fork. Ask once for each entry
   * or exchange that you count: repeats stay among the entries, as the context of what follows them.
   */
  isRepeat(item: { at: number; id?: string }, text?: string): boolean
}

export type HistorySkipped = Skipped & {
  unreadable: string[]
  /** Sessions in a folder that the `ignore` setting names. */
  ignoredSessions: number
}

export type History = {
  /** Subagents' own files are left out. */
  sessions: Iterable<PastSession>
  searched: string[]
  /** Complete once every session has been read. */
  skipped: HistorySkipped
}

/** The user's past sessions on every host. No file's fault stops it; a named folder that is missing does. */
export function readHistory(app: App, scope: HistoryScope = {}, options: ReadOptions = {}): History {
  const { transcripts, searched, unreadable } = findTranscripts(app, scope)
  const skipped = { damagedLines: 0, oversizedLines: 0, unreadable, ignoredSessions: 0 }
  const seen = new Set<string>()

  /** A record with no id is known by its time. The text is hashed, so that no message is held in memory. */
  const isRepeat: PastSession['isRepeat'] = ({ at, id }, text = '') => {
    const key = `${id ?? at} ${shortId(text)}`
    const repeated = seen.has(key)
    seen.add(key)
    return repeated
  }

  function* entriesOf(file: string, reading: TranscriptReading): Generator<Entry> {
    try {
      for (const entry of reading.entries) {
        if (reading.session.sender === 'machine') return
        yield entry
      }
    } catch {
      unreadable.push(file)
    } finally {
      skipped.damagedLines += reading.skipped.damagedLines
      skipped.oversizedLines += reading.skipped.oversizedLines
    }
  }

  function* sessions(): Generator<PastSession> {
    for (const transcript of scope.newestFirst ? transcripts : transcripts.reverse()) {
      const reading = transcript.host.transcript?.read(transcript.file, options)
      if (!reading) continue
      const opened = reading.session
      const rest = entriesOf(transcript.file, reading)
      try {
        const first = rest.next()
        if (first.done) continue
        const project = opened.folder === undefined ? undefined : projectAt(opened.folder)
        if (project && isIgnored(app, project.folder)) {
          skipped.ignoredSessions++
          continue
        }
        const entries = startingWith(first.value, rest)
        yield { ...transcript, id: opened.id, project, remoteUrl: () => opened.remoteUrl, entries, isRepeat }
      } finally {
        // Closes the file, however much of it the caller took.
        rest.return(undefined)
      }
    }
  }

  return { sessions: sessions(), searched, skipped }
}

function* startingWith(first: Entry, rest: Iterable<Entry>): Generator<Entry> {
  yield first
  yield* rest
}
