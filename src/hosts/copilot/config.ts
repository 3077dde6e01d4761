import { join } from 'node:path'
import type { Machine } from '../host.ts'

export const configDir = ({ env, userHome }: Machine): string =>
  env.COPILOT_HOME || join(userHome, '.copilot')

export const SESSIONS = 'session-state'

export const transcriptOf = (machine: Machine, session: string): string =>
  join(configDir(machine), SESSIONS, session, 'events.jsonl')
