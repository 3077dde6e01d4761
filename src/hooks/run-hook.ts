import { type App, openApp } from '../app/app.ts'
import { reportFault } from '../app/session/replies.ts'
import { openVisit, recordActivity, type Visit } from '../app/session/visit.ts'
import { isHostName } from '../core/conversation/host-name.ts'
import { type Fields, parseFields } from '../core/json.ts'
import { type HookName, type HookProtocol, type HookReply, renderReply } from '../hosts/hook-protocol.ts'
import { hookProtocols } from '../hosts/hook-protocols.ts'
import { readInput, writeOutput } from './stdio.ts'

const MAX_INPUT_BYTES = 32 * 1024 * 1024

type Call = { app: App; visit: Visit; payload: Fields; protocol: HookProtocol }
type Answer = (call: Call) => Promise<HookReply>

/** Reads one event, prints the answer and exits 0, whatever goes wrong. The argument names the host. */
export function runHook(name: HookName, answer: Answer): void {
  respond(name, answer).catch(() => {
    // Only the pipes to the host can fail here, and then there is nobody left to tell.
  })
}

async function respond(name: HookName, answer: Answer): Promise<void> {
  const input = readInput(MAX_INPUT_BYTES)
  if (process.env.OTW_CHILD === '1') return
  const payload = parseFields(input?.trim() ?? '')
  if (!payload) return

  const [, , named] = process.argv
  const host = isHostName(named) ? named : 'claude'
  const protocol = hookProtocols[host]
  const app = openApp(process.env, __dirname)
  const visit = openVisit(host, protocol.readEvent(payload, app.env))
  const reply = await answer({ app, visit, payload, protocol }).catch((cause) =>
    reportFault(app, visit, name, cause),
  )
  writeOutput(renderReply(name, reply))
  if (reply.context && !reply.block)
    recordActivity(app, visit, { kind: 'injected', characters: reply.context.length })
}
