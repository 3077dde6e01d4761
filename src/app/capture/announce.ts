import { type Offer, savedNotice } from '../../core/capture/saved-notice.ts'
import type { Correction } from '../../core/corrections/correction.ts'
import { isLasting } from '../../core/corrections/lasting.ts'
import { saysTheSameAs } from '../../core/report/alike.ts'
import { leaveNotice } from '../../store/notices.ts'
import type { App } from '../app.ts'
import { scopeOf } from '../scope.ts'

/** The newest corrections of other projects that a new one is compared with. */
const MOST_COMPARED = 2000

/** Leaves a line about each correction that was just saved, for the next hook in its project. */
export function announce(app: App, saved: readonly Correction[], earlier: readonly Correction[]): void {
  const { notify } = app.settings
  for (const correction of saved) {
    if (notify === 'off' || (notify === 'saved' && !correction.durable)) continue
    leaveNotice(
      app.dataDir,
      correction.project,
      correction.id,
      savedNotice(correction, offerFor(app, correction, earlier)),
    )
  }
}

/** The comparison is made here, so that one project's words never go into another's call to the judge. */
function offerFor(app: App, correction: Correction, earlier: readonly Correction[]): Offer | undefined {
  const { global, reach, project, folder = '', quote, point = quote } = correction
  if (global || !isLasting(correction)) return undefined
  const { holds } = scopeOf(app, { key: project, folder }, 'repository')
  const saysTheSame = saysTheSameAs(point)
  const twins = earlier
    .filter((other) => other.durable && (other.global || !holds(other)))
    .slice(-MOST_COMPARED)
    .filter((other) => saysTheSame(other.point ?? other.quote))
  if (twins.some((twin) => twin.global)) return undefined
  if (twins.length > 0) return 'said-elsewhere'
  return reach === 'personal' ? 'personal' : undefined
}
