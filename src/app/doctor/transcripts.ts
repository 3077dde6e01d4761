import { HOST_TITLES, type HostName } from '../../core/conversation/host-name.ts'
import { counted } from '../../core/text/plural.ts'
import { readTranscript } from '../../hosts/transcripts/read-transcript.ts'
import type { App } from '../app.ts'
import { findTranscripts } from '../history/find-transcripts.ts'
import { type Finding, failure, fine, skipped, warning } from './check.ts'

const SAMPLED = 5

/** `silent` can be innocent: a session may end before the agent has answered. */
type Outcome = 'understood' | 'silent' | 'damaged'

/** A host's update can change its format, and then review and report would find nothing, without an error. */
export function checkTranscripts(app: App, host: HostName): Finding {
  const newest = findTranscripts(app, { host }).transcripts.slice(0, SAMPLED)
  if (newest.length === 0) return skipped('none yet')
  const outcomes = newest.map(({ file }) => outcomeOf(host, file))
  const count = (wanted: Outcome): number => outcomes.filter((outcome) => outcome === wanted).length
  const damage = count('damaged') > 0 ? `, ${count('damaged')} unreadable` : ''
  const detail = `${counted(newest.length, 'recent file')}, ${count('understood')} with a conversation${damage}`
  const fix = `If this lasts past your next session, update otw or report it: ${HOST_TITLES[host]} may have changed its format.`
  if (count('understood') > 0) return damage ? warning(detail, fix) : fine(detail)
  return damage || newest.length === SAMPLED ? failure(detail, fix) : warning(detail, fix)
}

/** Reads only as far as the first prompt that got an answer. */
function outcomeOf(host: HostName, file: string): Outcome {
  const reading = readTranscript(host, file, { steps: true, headless: true })
  let prompted = false
  try {
    for (const { kind } of reading.entries) {
      prompted ||= kind === 'typed' || kind === 'machine-prompt' || reading.session.sender === 'machine'
      if (prompted && (kind === 'said' || kind === 'step')) return 'understood'
    }
  } catch {
    return 'damaged'
  }
  return reading.skipped.damagedLines > 0 ? 'damaged' : 'silent'
}
