import { readState, type SessionState, writeState } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import type { HookContext } from '../session/hook-context.ts'

/** `key` is the rule's lasting name, and `rule` the one that is shown. */
export type PastDenial = { code: string; rule: string; key: string }

/** Newest last. */
const DENIALS: SessionState<{ list: PastDenial[] }> = {
  name: 'denials',
  lasts: 'session',
  empty: { list: [] },
}
const ALLOWED: SessionState<{ keys: string[] }> = {
  name: 'allowed-rules',
  lasts: 'session',
  empty: { keys: [] },
}

const MOST_KEPT = 20

export const sessionDenials = (app: App, hook: HookContext): PastDenial[] =>
  readState(app.dataDir, hook, DENIALS).list

export function noteDenial(app: App, hook: HookContext, denial: PastDenial): void {
  if (hook.session)
    writeState(app.dataDir, hook, DENIALS, { list: [...sessionDenials(app, hook), denial].slice(-MOST_KEPT) })
}

/** The keys of the rules that the user has lifted for this session. */
export const allowedRules = (app: App, hook: HookContext): string[] =>
  readState(app.dataDir, hook, ALLOWED).keys

export function allowRule(app: App, hook: HookContext, key: string): void {
  writeState(app.dataDir, hook, ALLOWED, { keys: [...new Set([...allowedRules(app, hook), key])] })
}
