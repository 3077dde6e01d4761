import { type Conversation, readState, type SessionState, writeState } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import type { HookContext } from './hook-context.ts'

const PAUSE: SessionState<{ paused: boolean }> = { name: 'pause', lasts: 'session', empty: { paused: false } }

/** A paused session gets no capture, recall, routing or review. Guards stay on. */
export function isPaused(app: App, hook: Conversation): boolean {
  return readState(app.dataDir, hook, PAUSE).paused
}

export function setPaused(app: App, hook: HookContext, paused: boolean): void {
  writeState(app.dataDir, hook, PAUSE, { paused })
}
