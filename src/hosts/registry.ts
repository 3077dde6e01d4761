import { type Message, readMessage } from '../core/conversation/authorship.ts'
import { claude } from './claude/claude.ts'
import { codex } from './codex/codex.ts'
import { copilot } from './copilot/copilot.ts'
import { gemini } from './gemini/gemini.ts'
import type { Host } from './host.ts'

/** The only list of hosts. The first is the default where a command needs one. */
export const HOSTS: readonly [Host, ...Host[]] = [claude, codex, gemini, copilot]

export const HOST_NAMES: readonly string[] = HOSTS.map(({ name }) => name)

/** Undefined for a name that a later version has stored. */
export function findHost(name: string | undefined): Host | undefined {
  return HOSTS.find((host) => host.name === name)
}

export function hostNamed(name: string | undefined): Host {
  const host = findHost(name)
  if (!host)
    throw new Error(`${JSON.stringify(name ?? '')} is not a host; name one of ${HOST_NAMES.join(', ')}`)
  return host
}

/** "Claude Code, Codex or …", for a message. */
export function listHosts(field: 'title' | 'command', conjunction: 'and' | 'or'): string {
  const names = HOSTS.map((host) => host[field])
  return `${names.slice(0, -1).join(', ')} ${conjunction} ${names.at(-1)}`
}

/** For a text whose host is not known, such as a row of an import. */
export function readMessageOfAnyHost(raw: string): Message {
  const readings = HOSTS.map(({ markup }) => readMessage(raw, markup))
  return readings.find(({ from }) => from === 'machine') ?? readings[0] ?? readMessage(raw)
}
