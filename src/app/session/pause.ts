import { type Conversation, readSlot, type Slot, writeSlot } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import type { Visit } from './hook-context.ts'

const PAUSE: Slot<{ paused: boolean }> = { name: 'pause', lasts: 'session', empty: { paused: false } }

/** A paused session gets no capture, recall, routing or review. Guards stay on. */
export function isPaused(app: App, visit: Conversation): boolean {
  return readSlot(app.home, visit, PAUSE).paused
}

export function setPaused(app: App, visit: Visit, paused: boolean): void {
  writeSlot(app.home, visit, PAUSE, { paused })
}
