import { prepareExchange, storedFormsOf } from '../../core/capture/exchange-limits.ts'
import type { Exchange } from '../../core/conversation/exchange.ts'
import { exchangesIn } from '../../core/conversation/exchanges.ts'
import { fingerprint } from '../../core/corrections/fingerprint.ts'
import { head } from '../../core/text/clip.ts'
import type { Host } from '../../hosts/host.ts'
import { readForgotten } from '../../store/forgotten.ts'
import type { App } from '../app.ts'
import { earliestTime, type HistoryScope } from '../history/find-transcripts.ts'
import { type HistorySkipped, readHistory } from '../history/read-history.ts'
import type { Project } from '../projects.ts'

export type PastExchange = {
  /** Masked and cut. */
  exchange: Exchange
  at: number
  host: Host
  sessionId?: string
  /** The transcript. */
  file: string
  project?: Project
  remoteUrl(): string | undefined
}

export type Gathered = {
  /** Newest first. */
  newest: PastExchange[]
  found: number
  sessions: number
  /** The folders in which they started. */
  folders: string[]
  searched: string[]
  skipped: HistorySkipped & { forgotten: number }
}

/** Longer than the part that a fingerprint covers, and short enough to mask quickly. */
const OPENING_LENGTH = 4000

/** The newest `max` exchanges in scope, of the sessions whose project is `wanted`. No more than twice that many are ever held. */
export function gatherExchanges(
  app: App,
  scope: HistoryScope,
  max: number,
  wanted: (project?: Project) => boolean = () => true,
): Gathered {
  const history = readHistory(app, { ...scope, newestFirst: true })
  const since = earliestTime(app, scope)
  const fingerprints = readForgotten(app.dataDir)
  const isForgotten = (text: string): boolean =>
    fingerprints.size > 0 &&
    storedFormsOf(head(text, OPENING_LENGTH)).some((form) => fingerprints.has(fingerprint(form)))
  let kept: PastExchange[] = []
  const folders = new Set<string>()
  let oldestKept = 0
  let [found, sessions, forgotten] = [0, 0, 0]

  for (const {
    host,
    id: sessionId,
    file,
    project,
    remoteUrl,
    modified,
    entries,
    isRepeat,
  } of history.sessions) {
    if (!wanted(project)) continue
    if (project) folders.add(project.folder)
    const foundBefore = found
    for (const timed of exchangesIn(entries)) {
      const at = timed.at || modified
      if (at < since || isRepeat({ at, id: timed.id }, timed.reply)) continue
      if (isForgotten(timed.reply)) {
        forgotten++
        continue
      }
      found++
      if (at < oldestKept) continue
      // The request is the message before, and must not bring a forgotten one back.
      const request = isForgotten(timed.request) ? '' : timed.request
      // A copy, because a slice of a string keeps the whole of it alive.
      const exchange = structuredClone(prepareExchange({ ...timed, request }))
      if (kept.push({ exchange, at, host, sessionId, file, project, remoteUrl }) <= 2 * max) continue
      kept = newestOf(kept, max)
      oldestKept = kept[0]?.at ?? 0
    }
    if (found > foundBefore) sessions++
  }
  const skipped = { ...history.skipped, forgotten }
  return {
    newest: newestOf(kept, max).reverse(),
    found,
    sessions,
    folders: [...folders],
    searched: history.searched,
    skipped,
  }
}

/** Oldest first, so that messages with equal times stay in the order in which they were typed. */
function newestOf(exchanges: PastExchange[], max: number): PastExchange[] {
  return exchanges.sort((a, b) => a.at - b.at).slice(-max)
}
