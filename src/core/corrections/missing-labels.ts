import type { Verdict } from '../capture/verdict.ts'
import type { Correction } from './correction.ts'
import { isGuess, unlessEdited } from './lasting.ts'

/** What the user or an import has set stays. Empty cues mark a record as asked about. */
export function missingLabels(correction: Correction, verdict: Verdict): Partial<Correction> {
  const { src, judge, kind, point, commands, paths, standing, global } = correction
  const asked = { cues: correction.cues ?? [], judge: undefined, unlabelled: undefined }
  const isUsersOwn = correction.edited?.includes('durable') || correction.pinned || global
  if (!verdict.correction) {
    const isWrongGuess = isGuess(correction) && !isUsersOwn
    return isWrongGuess ? { ...asked, durable: false, standing: false, ...(judge && { vague: true }) } : asked
  }
  // Only what the user has just said may spread to their other projects.
  const reach = src === 'manual' || (src === 'live' && judge) ? verdict.reach : undefined
  const labels: Partial<Correction> = judge
    ? {
        kind: verdict.kind,
        point: verdict.point,
        commands: verdict.commands,
        paths: verdict.paths,
        standing: verdict.standing,
        relates: verdict.relates,
      }
    : {
        kind: kind ?? verdict.kind,
        point: point ?? verdict.point,
        commands: commands.length > 0 ? commands : verdict.commands,
        paths: paths.length > 0 ? paths : verdict.paths,
        standing: standing || (src !== 'import' && verdict.standing),
      }
  return {
    ...asked,
    cues: correction.cues ?? verdict.cues ?? [],
    ...unlessEdited(correction, {
      ...labels,
      ...(isGuess(correction) && !isUsersOwn && { durable: verdict.durable }),
      ...(reach && { reach, global: global || reach === 'everywhere' }),
    }),
  }
}
