import { keysOfStep, type Step } from '../../core/recall/action-keys.ts'
import { STORE_SHELF } from '../../core/recall/catalogue.ts'
import type { Written } from '../../core/recall/for-write.ts'
import type { HookReply } from '../../hosts/hook-protocol.ts'
import { storeSignature } from '../../store/corrections-file.ts'
import { openIndex } from '../../store/index-file.ts'
import { IndexDamage } from '../../store/number-table.ts'
import type { App } from '../app.ts'
import type { Visit } from '../session/visit.ts'
import { readContext } from './showing.ts'

/**
 * Reminds the agent of the corrections that are tied to its step, and of those that its briefing had
 * no room for and that match what it writes. Most calls end after a glance at the index.
 */
export async function recallAtAction(
  app: App,
  visit: Visit,
  step: Step,
  written: readonly Written[],
): Promise<HookReply> {
  const signature = storeSignature(app.home)
  if (!app.settings.recall || !app.settings.recallAtAction || signature === '') return {}
  const context = readContext(app, visit)
  const searched = context.briefing?.holdsAll ? [] : written
  if (searched.length === 0 && !mayBeTied(app, signature, step)) return {}
  const { remind } = await import('./remind.ts')
  return remind(app, visit, context, step, searched)
}

function mayBeTied({ home, settings }: App, signature: string, step: Step): boolean {
  if (step.commands.length + step.paths.length === 0) return false
  const index = openIndex(home, settings.scope, signature)
  if (!index) return true
  try {
    if (!index.isCurrent) return true
    const store = index.shelf(STORE_SHELF)
    return keysOfStep(step).some((key) => store?.(key))
  } catch (cause) {
    if (cause instanceof IndexDamage) return true
    throw cause
  } finally {
    index.close()
  }
}
