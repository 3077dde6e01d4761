import type { Place } from '../../core/corrections/correction.ts'
import { type Fields, isSame } from '../../core/json.ts'
import { fieldNames, type Items, kindOf, type LiveItem } from '../../core/sync/item.ts'
import { labelOf, type ProjectName, readProjectName } from '../../core/sync/project-name.ts'
import { projectAt } from '../../store/project.ts'
import type { Unattached } from '../../store/sync-state.ts'
import type { App } from '../app.ts'
import { isIgnored } from '../projects.ts'
import { lastingFolder } from '../scope.ts'
import type { Holding, Holdings } from './holdings.ts'
import { type Locate, waitingPlace } from './project-names.ts'
import type { Change } from './store-items.ts'

export type Plan = {
  changes: Change[]
  unattached: Unattached[]
  /** The keys of the items whose folder is ignored here. They stay out of this machine's snapshot. */
  ignored: Set<string>
}

/** What has to change here for the files to match `items`. `before` are the items that they match now. */
export function planChanges(
  app: App,
  { items, before }: { items: Items; before: Items },
  holdings: Holdings,
  locate: Locate,
): Plan {
  const changes: Change[] = []
  const ignored = new Set<string>()
  const unattached = new Map<string, Unattached>()

  function changeFor(key: string, item: LiveItem, holding: Holding | undefined): Change | undefined {
    const { project: named, ...fields } = item.value
    const earlier = before.get(key)
    const old = earlier && !earlier.deleted ? earlier.value : undefined
    const project = readProjectName(named)
    const place = project && placeFor(key, project, readProjectName(old?.project), holding)
    const isUnattached = project !== undefined && (!place || place.unplaced === true)
    if (isUnattached && fields.global !== true) {
      const { count = 0 } = unattached.get(labelOf(project)) ?? {}
      unattached.set(labelOf(project), { project, count: count + 1 })
    }
    const moves = place?.project !== holding?.place?.project || place?.unplaced !== holding?.place?.unplaced
    if (holding?.isIgnored || (moves && place?.folder && isIgnored(app, place.folder))) ignored.add(key)

    // A rule or check needs a folder, so it waits in the ledger for one.
    if (project && !place) return holding && { key, effect: 'remove' }
    if (!holding) return ignored.has(key) ? undefined : { key, effect: 'add', fields, place }
    const patch = item === earlier ? {} : differences(old ?? holding.fields, fields)
    const differs = moves || Object.keys(patch).length > 0
    return differs ? { key, effect: 'update', fields, place, patch, moves } : undefined
  }

  function placeFor(
    key: string,
    project: ProjectName,
    old: ProjectName | undefined,
    holding: Holding | undefined,
  ): Place | undefined {
    const isRenamed = !isSame(project, old)
    const present = holding?.place
    if (present && !present.unplaced && !isRenamed) return present
    const found = locate(project)
    if (found) return kindOf(key) === 'correction' ? found : inMainWorktree(app, found)
    // A folder that has got a remote on another machine is still the one that was attached here.
    if (present && (present.unplaced ? !isRenamed : !old?.remote)) return present
    return kindOf(key) === 'correction' ? waitingPlace(project) : undefined
  }

  for (const [key, item] of items) {
    const holding = holdings.byKey.get(key)
    if (holding?.isQuarantined) continue
    // What is here despite an older deletion has been put back, in a folder that is ignored.
    if (item.deleted && holding && !before.get(key)?.deleted) changes.push({ key, effect: 'remove' })
    const change = item.deleted ? undefined : changeFor(key, item, holding)
    if (change) changes.push(change)
  }
  return { changes, unattached: [...unattached.values()], ignored }
}

function differences(old: Fields, fields: Fields): Fields {
  const names = fieldNames(old, fields).filter(
    (name) => name !== 'project' && !isSame(old[name], fields[name]),
  )
  return Object.fromEntries(names.map((name) => [name, fields[name]]))
}

function inMainWorktree(app: App, place: Place): Place {
  const project = projectAt(lastingFolder(app, place.folder ?? ''))
  return project ? { project: project.key, folder: project.folder } : place
}
