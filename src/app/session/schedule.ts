import { shortId } from '../../core/text/short-id.ts'
import { readState, type SessionState, writeState } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import type { HookContext } from './hook-context.ts'

const SCHEDULE: SessionState<{ prompts: string[] }> = {
  name: 'schedule',
  lasts: 'session',
  empty: { prompts: [] },
}

const hashOf = (prompt: string): string => shortId(prompt.trim())

export function noteSchedule(app: App, hook: HookContext, scheduled: readonly string[]): undefined {
  const prompts = scheduled.map(hashOf)
  if (String(prompts) !== String(readState(app.dataDir, hook, SCHEDULE).prompts))
    writeState(app.dataDir, hook, SCHEDULE, { prompts })
}

/** A scheduled prompt looks typed. Only the last Stop said that it was coming. */
export function isScheduled(app: App, hook: HookContext, prompt: string): boolean {
  const { prompts } = readState(app.dataDir, hook, SCHEDULE)
  return prompts.length > 0 && prompts.includes(hashOf(prompt))
}
