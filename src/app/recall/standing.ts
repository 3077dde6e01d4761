import { countOf, STORE_SHELF } from '../../core/recall/catalogue.ts'
import { markKey } from '../../core/recall/keys.ts'
import { isInContext } from '../../core/recall/shown.ts'
import { standingBlock } from '../../core/recall/standing.ts'
import type { HookReply } from '../../hosts/hook-protocol.ts'
import { storeSignature } from '../../store/corrections-file.ts'
import type { App } from '../app.ts'
import type { Visit } from '../session/visit.ts'
import { consult } from './consult.ts'
import { nearbyNotice } from './nearby.ts'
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
      hasOtherProjects: count(markKey('project')) > count(markKey('project', project.key)),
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
  const nearby = found.hasOtherProjects && !visit.agent ? await nearbyNotice(app, project) : undefined
  return { context: text, notice: [shown.notice, nearby].filter(Boolean).join('\n') }
}
