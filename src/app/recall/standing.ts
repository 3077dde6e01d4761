import { countOf, STORE_SHELF } from '../../core/recall/catalogue.ts'
import { markKey } from '../../core/recall/keys.ts'
import { isInContext } from '../../core/recall/shown.ts'
import { standingBlock } from '../../core/recall/standing.ts'
import type { HookReply } from '../../hosts/hook-protocol.ts'
import { storeSignature } from '../../store/corrections-file.ts'
import { readNearbyCheck, saveNearbyCheck } from '../../store/nearby-check.ts'
import type { Project } from '../../store/project.ts'
import type { App } from '../app.ts'
import type { Visit } from '../session/visit.ts'
import { consult } from './consult.ts'
import { noteShown, readContext, saveContext } from './showing.ts'

/** Gives a context the standing corrections that it lacks. A resumed session still has the earlier ones. */
export async function giveStanding(app: App, visit: Visit): Promise<HookReply> {
  if (!app.settings.recall || storeSignature(app.home) === '' || !visit.project) return {}
  const { project } = visit
  const context = readContext(app, visit)
  const found = await consult(app, project, 'hook', (view, catalogue) => {
    const count = (key: number): number => countOf([catalogue.shelf(STORE_SHELF)?.(key)])
    return {
      block: standingBlock(view, app.settings.quoteLength, (entry) => isInContext(context, entry)),
      elsewhere: count(markKey('project')) - count(markKey('project', project.key)),
    }
  })
  if (!found) {
    saveContext(app, visit, { ...context, standingOwed: true })
    return {}
  }

  const { text, quotes } = found.block
  const settled = { ...context, standingOwed: false }
  if (!text && context.standingOwed) saveContext(app, visit, settled)
  const shown = text ? noteShown(app, visit, settled, quotes, 'start') : {}
  const nearby = visit.agent ? undefined : await nearbyNotice(app, project, found.elsewhere)
  return { context: text, notice: [shown.notice, nearby].filter(Boolean).join('\n') }
}

/** Said once for each folder. The repository is looked at only when the count of records `elsewhere` has changed. */
async function nearbyNotice(app: App, project: Project, elsewhere: number): Promise<string | undefined> {
  if (elsewhere === 0 || app.settings.notify === 'off') return undefined
  const last = readNearbyCheck(app.home, project)
  if (last?.told || last?.elsewhere === elsewhere) return undefined
  const { describeLeftOut, leftOutNearby } = await import('./nearby.ts')
  const sentences = describeLeftOut(app, await leftOutNearby(app, project, 'hook'))
  saveNearbyCheck(app.home, project, { elsewhere, told: sentences.length > 0 })
  return sentences.length > 0 ? `otw: ${sentences.join(' ')}` : undefined
}
