import { keysOfStep, type Step } from '../../core/recall/action-keys.ts'
import { STORE_SHELF } from '../../core/recall/catalogue.ts'
import type { HookReply } from '../../hosts/hook-protocol.ts'
import { storeSignature } from '../../store/corrections-file.ts'
import { openIndex } from '../../store/index-file.ts'
import { isDamage } from '../../store/number-table.ts'
import type { App } from '../app.ts'
import type { Visit } from '../session/visit.ts'

/**
 * Reminds the agent of the corrections tied to a command or to a file that it is about to write.
 * This runs before every tool call, so all but a glance at the index is in a bundle of its own.
 */
export async function recallAtAction(app: App, visit: Visit, step: Step): Promise<HookReply> {
  if (!app.settings.recall || !app.settings.recallAtAction || !mayBeTied(app, step)) return {}
  const { remindOfTies } = await import('./remind.ts')
  return remindOfTies(app, visit, step)
}

function mayBeTied({ home, settings }: App, step: Step): boolean {
  const signature = storeSignature(home)
  if (signature === '' || step.commands.length + step.paths.length === 0) return false
  const index = openIndex(home, settings.scope, signature)
  if (!index) return true
  try {
    const store = index.shelf(STORE_SHELF)
    return keysOfStep(step).some((key) => store?.(key))
  } catch (cause) {
    if (isDamage(cause)) return true
    throw cause
  } finally {
    index.close()
  }
}
