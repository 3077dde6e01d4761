import { maskedHead } from '../capture/exchange-limits.ts'
import { isRoutine } from '../capture/routine.ts'
import type { Entry } from './entry.ts'
import type { Exchange } from './exchange.ts'

/** Not yet masked or cut: pass it through `prepareExchange` before it is stored or sent. */
export type TimedExchange = Exchange & { at: number; id?: string }

type Typed = Extract<Entry, { kind: 'typed' }>

/** Their arguments are said to the host, and the conversation goes on around them. */
const HOST_COMMAND =
  /^(?:add-dir|color|config|effort|export|fast|login|mcp|model|permissions|plugins?|rename|resume|theme)$/

const PENDING_LENGTH = 200

/** A routine reply shorter than this says nothing of the task, so the earlier request stands. */
const TELLING_LENGTH = 12

/** Each typed message with what it answers. `request` is the one that came before these entries. */
export function* exchangesIn(entries: Iterable<Entry>, request = ''): Generator<TimedExchange> {
  let said = ''
  let interrupt: { pending?: string } | undefined
  for (const entry of entries) {
    if (entry.kind === 'said') {
      said = entry.text
      interrupt = undefined
    } else if (entry.kind === 'interrupt') {
      interrupt = { pending: entry.pending ?? interrupt?.pending }
    } else if (entry.kind === 'typed' && !HOST_COMMAND.test(entry.command ?? '')) {
      const answer = withPending(said, entry.pending ?? interrupt?.pending)
      const via = viaOf(entry, interrupt !== undefined)
      yield { request, answer, reply: entry.text, via, at: entry.at, id: entry.id }
      interrupt = undefined
      if (entry.midTurn) continue
      said = ''
      request = requestAfter(entry, request)
    }
  }
}

function viaOf({ via }: Typed, interrupted: boolean): Exchange['via'] {
  if (via === 'rejection') return via
  if (interrupted) return 'interrupt'
  return via === 'queued' ? via : 'prompt'
}

function withPending(said: string, pending: string | undefined): string {
  return pending ? `${said}\n[tool call: ${maskedHead(pending, PENDING_LENGTH)}]`.trimStart() : said
}

/** The request that the agent works on once this has been typed. */
export function requestAfter({ text, command }: Pick<Typed, 'text' | 'command'>, earlier: string): string {
  if (command) return `/${command} ${text}`.trimEnd()
  return earlier !== '' && text.length < TELLING_LENGTH && isRoutine(text) ? earlier : text
}
