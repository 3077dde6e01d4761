import type { Correction } from '../corrections/correction.ts'
import { isGuess, isLasting } from '../corrections/lasting.ts'
import { type BriefingSettings, isTakenBack } from './briefing.ts'
import { type RecallSettings, recallForPrompt } from './for-prompt.ts'
import { facetKey } from './keys.ts'
import { recallInNewSession } from './new-session.ts'
import type { Reason } from './pick.ts'
import { rank } from './rank.ts'
import { entriesUnder, type IndexEntry, type IndexView } from './search-index.ts'
import { meansSomethingAlone } from './self-contained.ts'
import { afterBriefing, afterShowing, NOTHING_SHOWN } from './shown.ts'
import { typedPart } from './typed-part.ts'

/** Why a correction is never shown, whatever the prompt. `vague` is a model's view, and `says-little` is ours. */
export type Barred = 'off' | 'quarantined' | 'elsewhere' | 'vague' | 'says-little'

export type AtStart =
  'given' | 'given-as-repeat' | 'reversed' | 'guess' | 'one-task' | 'no-room' | 'standing-only'

export type AtPrompt = 'given' | 'given-as-repeat' | 'no-match' | Reason

export type Why = {
  barred?: Barred
  atStart?: AtStart
  /** Absent without a prompt. */
  atPrompt?: AtPrompt
  score?: number
  matched?: string[]
  /** The id of the repeat that is given in its place. */
  givenAs?: string
}

/** Far more than recall looks at, so that even a poor match has a score to show. */
const MOST_RANKED = 500

/** What a new session does with one correction that is in its scope, and why. */
export function whyNotShown(
  view: IndexView,
  correction: Correction,
  prompt: string,
  settings: RecallSettings & BriefingSettings,
  subfolder: string,
): Why {
  if (!correction.pinned && !meansSomethingAlone(correction.quote)) return { barred: 'says-little' }
  // The index holds the same words only once, so this entry may be another correction with these words.
  const [entry] = entriesUnder(view, [facetKey('id', correction.id)], 1)
  if (!entry) return { barred: 'vague' }
  const isIt = ({ group }: IndexEntry): boolean => group === entry.group
  const outcomeOf = (given: IndexEntry): 'given' | 'given-as-repeat' =>
    given.correction.id === correction.id ? 'given' : 'given-as-repeat'

  const { lines } = recallInNewSession(view, '.', settings, subfolder).briefing
  const line = lines.find(isIt)
  const atStart = line ? outcomeOf(line) : leftOutAtStart(view, { ...entry, correction }, settings)
  const otherThan = (given?: IndexEntry): string | undefined =>
    given?.correction.id === correction.id ? undefined : given?.correction.id
  if (prompt.trim() === '') return { atStart, givenAs: otherThan(line) }

  const shown = (settings.briefingLength > 0 ? afterBriefing : afterShowing)(NOTHING_SHOWN, lines)
  const { picks, misses } = recallForPrompt(view, prompt, settings, shown, { explain: true })
  const pick = picks.find(isIt)
  const miss = misses.find((each) => isIt(each.entry))
  const match =
    (pick ?? miss)?.match ??
    rank(view, typedPart(prompt), MOST_RANKED).find(
      ({ number }) => view.entry(number)?.correction.id === entry.correction.id,
    )
  return {
    atStart,
    atPrompt: pick ? outcomeOf(pick) : (miss?.reason ?? (match ? 'far-behind' : 'no-match')),
    score: match?.score,
    matched: match?.words(),
    givenAs: otherThan(line ?? pick),
  }
}

function leftOutAtStart(view: IndexView, entry: IndexEntry, { briefingLength }: BriefingSettings): AtStart {
  const { correction } = entry
  if (isTakenBack(view, entry)) return 'reversed'
  if (!isLasting(correction)) return isGuess(correction) ? 'guess' : 'one-task'
  return briefingLength === 0 && !correction.pinned && !correction.standing ? 'standing-only' : 'no-room'
}
