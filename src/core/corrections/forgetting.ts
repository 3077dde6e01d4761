import { storedFormsOf } from '../capture/exchange-limits.ts'
import { groupBy } from '../group-by.ts'
import { PREVIEW_LENGTH } from '../improve/feedback.ts'
import { tidy } from '../text/clip.ts'
import { MINUTE } from '../time.ts'
import type { Correction } from './correction.ts'
import { comparable, fingerprint } from './fingerprint.ts'

/** Where a stored text came from, as far as its file tells. */
export type Source = { project?: string; session?: string; at?: number }

/** What `otw forget` is removing. Each eraser uses these tests to find the copies in its file. */
export type Forgetting = {
  /** The corrections that go. */
  ids: ReadonlySet<string>
  /** Whether all of this project goes. */
  takesProject(key: string | undefined): boolean
  /**
   * Whether `text` is one of the messages that go: whole and from its project, or cut short and also
   * from its session or its moment. A text that only holds the words or begins like them is another message.
   */
  isCopy(text: string, source: Source): boolean
  /** Whether a whole message is one that goes. An entry of feedback knows only the start of its own. */
  isMessage(text: string, source: Source): boolean
  /** For a line of JSON that cannot be parsed, and so tells no source but by its text. */
  isInTornLine(line: string): boolean
  hasFingerprint(fingerprint: string, source: Source): boolean
  /** Whether something that the agent wrote in their project repeats all of a message that goes. */
  isEchoedIn(text: string, source: Source): boolean
}

/** No shorter text is a truncated copy. The shortest copies are feedback previews, trimmed at their end. */
const SHORTEST_CUT = PREVIEW_LENGTH - 10
/** Anything shorter turns up in a command or an answer by chance. */
const isTelling = (words: string): boolean => words.length >= 24 || words.split(' ').length >= 4

type Message = Correction & { words: string }

export function forgettingOf(corrections: readonly Correction[], wholeProject?: string): Forgetting {
  const messages = corrections.map((correction) => ({ ...correction, words: comparable(correction.quote) }))
  const byProject = groupBy(messages, ({ project }) => project)
  // Only messages of the source's project can match. A project that is erased whole needs no matching.
  const from = ({ project }: Source): Message[] =>
    project ? (project !== wholeProject && byProject.get(project)) || [] : messages
  const fingerprints = new Map<string, string[]>()

  function matches(
    text: string,
    source: Source,
    isCut: (form: string, message: Message) => boolean,
  ): boolean {
    const candidates = from(source)
    if (candidates.length === 0 || text.trim() === '') return false
    // A request that was typed after a slash command begins with that command.
    const forms = [text, text.replace(/^\/[\w:-]+ /, '')].flatMap(storedFormsOf).map(comparable)
    return candidates.some((message) => {
      const { words, sessionId, at } = message
      const isSameSession = !source.session || !sessionId || source.session === sessionId
      const isSameMoment = source.at === undefined || Math.abs(source.at - at) < MINUTE
      return forms.some((form) => form === words || (isSameSession && isSameMoment && isCut(form, message)))
    })
  }

  return {
    ids: new Set(corrections.map(({ id }) => id)),
    takesProject: (key) => key !== undefined && key === wholeProject,
    isCopy: (text, source) =>
      matches(text, source, (form, { words }) => isLongEnough(text) && words.startsWith(form)),
    isMessage: (text, source) =>
      matches(
        text,
        source,
        (form, { words, quote, src }) => src === 'feedback' && isLongEnough(quote) && form.startsWith(words),
      ),
    isInTornLine(line) {
      const [project] = /cwd:[0-9a-f]{64}/.exec(line) ?? []
      const holds = ({ id, quote }: Message): boolean =>
        line.includes(`"${id}"`) || line.includes(JSON.stringify(quote))
      return (project !== undefined && project === wholeProject) || from({ project }).some(holds)
    },
    hasFingerprint(wanted, source) {
      const key = source.project ?? ''
      if (!fingerprints.has(key))
        fingerprints.set(
          key,
          from(source).map(({ quote }) => fingerprint(quote)),
        )
      return fingerprints.get(key)?.includes(wanted) === true
    },
    isEchoedIn: (text, source) =>
      from(source).some(({ words }) => isTelling(words) && tidy(text).normalize('NFC').includes(words)),
  }
}

const isLongEnough = (text: string): boolean => text.length >= SHORTEST_CUT
