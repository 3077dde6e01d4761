import { shortId } from '../../core/text/short-id.ts'
import { readSlot, type Slot, writeSlot } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import type { Visit } from './hook-context.ts'

const SCHEDULE: Slot<{ prompts: string[] }> = { name: 'schedule', lasts: 'session', empty: { prompts: [] } }

const hashOf = (prompt: string): string => shortId(prompt.trim())

export function noteSchedule(app: App, visit: Visit, scheduled: readonly string[]): undefined {
  const prompts = scheduled.map(hashOf)
  if (String(prompts) !== String(readSlot(app.home, visit, SCHEDULE).prompts))
    writeSlot(app.home, visit, SCHEDULE, { prompts })
}

/** A scheduled prompt looks typed. Only the last Stop said that it was coming. */
export function isScheduled(app: App, visit: Visit, prompt: string): boolean {
  const { prompts } = readSlot(app.home, visit, SCHEDULE)
  return prompts.length > 0 && prompts.includes(hashOf(prompt))
}
