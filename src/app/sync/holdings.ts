import type { Place } from '../../core/corrections/correction.ts'
import { policyOf } from '../../core/guard/policy.ts'
import type { Fields } from '../../core/json.ts'
import { expandHome } from '../../core/shell/paths.ts'
import { keyFor } from '../../core/sync/item.ts'
import { readStoreBytes, recordsIn } from '../../store/corrections-file.ts'
import { readImprovements } from '../../store/improvements.ts'
import { linesOf } from '../../store/json-lines.ts'
import { projectAt } from '../../store/project.ts'
import { readRequiredChecks } from '../../store/required-checks.ts'
import type { App } from '../app.ts'
import { learnedRules } from '../improve/learned-rules.ts'
import { isIgnored } from '../projects.ts'

/** A correction, rule or check as this machine stores it. */
export type Holding = {
  /** All of it that is the same on every machine. */
  fields: Fields
  /** Absent for a rule that holds in all projects. */
  place?: Place
  /** Its folder is ignored, so nothing of it may leave. */
  isIgnored: boolean
  /** It is never quoted, and is neither sent nor missed. */
  isQuarantined?: boolean
}

export type Holdings = { byKey: Map<string, Holding>; unreadableLines: number }

/** Throws if the settings are invalid, since they say what is ignored and hold the rules. */
export function readHoldings(app: App): Holdings {
  if (app.configProblem) throw new Error(app.configProblem)
  const holdings: Holdings = { byKey: new Map(), unreadableLines: 0 }
  const ignored = new Map<string, boolean>()
  function holding(fields: Fields, place: Place | undefined): Holding {
    const folder = place?.folder ?? ''
    if (!ignored.has(folder)) ignored.set(folder, folder !== '' && isIgnored(app, folder))
    const isIgnoredHere = ignored.get(folder) === true || ignoredKeys.includes(place?.project ?? '')
    return { fields, place, isIgnored: isIgnoredHere }
  }
  // A record of version 0.3 knows its folder only by the key.
  const ignoredKeys = app.settings.ignore.flatMap((entry) => placeAt(app, entry)?.project ?? [])

  for (const { record } of recordsIn(linesOf(readStoreBytes(app.dataDir)))) {
    if (!record) holdings.unreadableLines++
    if (!record) continue
    const { id, project, folder, repository, remote, subfolder, unplaced, ...fields } = record.fields
    holdings.byKey.set(keyFor('correction', record.correction.id), {
      ...holding(fields, record.correction),
      isQuarantined: !record.quotable,
    })
  }
  for (const { id, folder, message, corrections, ...match } of learnedRules(app.dataDir))
    holdings.byKey.set(keyFor('rule', id), holding({ match, message, corrections }, placeAt(app, folder)))
  for (const { id, folder, ...fields } of readRequiredChecks(app.dataDir))
    holdings.byKey.set(keyFor('check', id), holding(fields, placeAt(app, folder)))
  for (const { remedy, corrections, folder } of readImprovements(app.dataDir).switchedOn) {
    if (remedy.kind !== 'built-in') continue
    const { isIgnored } = holding({}, placeAt(app, folder))
    holdings.byKey.set(keyFor('built-in', remedy.id), { fields: { corrections }, isIgnored })
  }
  return holdings
}

export const isSwitchedOn = (app: App, id: string): boolean => policyOf(app.settings.guard).builtIn.has(id)

function placeAt({ userHome }: App, folder: string | undefined): Place | undefined {
  const project = folder ? projectAt(expandHome(folder, userHome)) : undefined
  return project && { project: project.key, folder: project.folder }
}

/** The folders in which this machine has something stored. */
export function foldersOf({ byKey }: Holdings): string[] {
  const placed = [...byKey.values()].flatMap(({ place }) => (!place?.unplaced && place?.folder) || [])
  return [...new Set(placed)]
}
