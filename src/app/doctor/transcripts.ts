import { type DoctorResult, failure, fine, skipped, warning } from '../../core/diagnosis.ts'
import { counted } from '../../core/text/plural.ts'
import type { Host } from '../../hosts/host.ts'
import type { App } from '../app.ts'
import { findTranscripts } from '../history/find-transcripts.ts'

const SAMPLED = 5

/** `silent` can be innocent: a session may end before the agent has answered. */
type Outcome = 'understood' | 'silent' | 'damaged'

/** A host's update can change its format, and then review and report would find nothing, without an error. */
export function checkTranscripts(app: App, host: Host): DoctorResult {
  const newest = findTranscripts(app, { host }).transcripts.slice(0, SAMPLED)
  if (newest.length === 0) return skipped('none yet')
  const outcomes = newest.map(({ file }) => outcomeOf(host, file))
  const count = (wanted: Outcome): number => outcomes.filter((outcome) => outcome === wanted).length
  const damage = count('damaged') > 0 ? `, ${count('damaged')} unreadable` : ''
  const detail = `${counted(newest.length, 'recent file')}, ${count('understood')} with a conversation${damage}`
  const fix = `If this lasts past your next session, update otw or report it: ${host.title} may have changed its format.`
  if (count('understood') > 0) return damage ? warning(detail, fix) : fine(detail)
  return damage || newest.length === SAMPLED ? failure(detail, fix) : warning(detail, fix)
}

/** Reads only as far as the first prompt that got an answer. */
function outcomeOf(host: Host, file: string): Outcome {
  const reading = host.transcript?.read(file, { steps: true, headless: true })
  if (!reading) return 'silent'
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
