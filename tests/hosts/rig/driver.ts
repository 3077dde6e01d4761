import type { IncomingHttpHeaders } from 'node:http'
import type { Machine } from '../../support/machine.ts'

/** One thing that the scripted model does. The hosts really carry it out: keep it inside the scratch project. */
export type Step =
  | { say: string }
  /** With `needsApproval`, a terminal opened with `asksFirst` shows its permission dialog. */
  | { shell: string; needsApproval?: boolean }
  /** Creates the file, given relative to the project. */
  | { edit: string; content: string }
  /** Subagents that run at the same time need different titles, of lower-case letters. */
  | { spawn: string; model?: string; title?: string }

export type ModelRequest = {
  /** `aside` is a host's own errand, such as naming the session. */
  from: 'agent' | 'subagent' | 'judge' | 'reader' | 'aside'
  model: string
  /** All the text in the request. */
  text: string
  /** What has been added since the model last answered: a prompt and its context, or tool results. */
  newest: string
  tools: string[]
  body: object
}

export type Build = 'pinned' | 'oldest'

/** All that the rig knows about one host. */
export type Driver = {
  program(build: Build): string
  /** Points the host at the scripted model and answers its first-run questions. Returns its variables. */
  configure(machine: Machine, modelUrl: string, projects: string[]): Record<string, string>
  /** The host's own commands. Absent where only `otw install` can do it. */
  installCommands?(source: string): string[][]
  headlessArgs(prompt: string): string[]
  terminalArgs(options: { asksFirst: boolean; build: Build }): string[]
  /** On screen once the terminal takes a prompt. */
  readySign: RegExp
  /** The way through the permission dialog to where a reason is typed: await each sign, then press its key. */
  refusal: { sign: RegExp; key?: string }[]
  transcriptFolder: string
  /** In a transcript once for each turn that has ended, its Stop hooks included. */
  turnEndSign: RegExp
  /** Where the transcript cannot show that the Stop hooks have run: on screen until they have. */
  busySign?: RegExp
  /** In place of `/compact`, and what then shows that it is done. */
  compaction?: { command: string; sign: RegExp }
  /** How long the terminal takes an Enter after fast typing for part of a paste. */
  pasteMs?: number
  /** One Escape does not stop a turn. */
  secondEscape?: boolean

  endpoint: string | RegExp
  readRequest(body, headers: IncomingHttpHeaders, path: string): Omit<ModelRequest, 'text' | 'body'>
  /** An event with no `type` is sent as data alone. A request that is not streamed gets the first as its answer. */
  answerEvents(
    steps: Step[],
    context: { id: string; project: string } & Pick<ModelRequest, 'from' | 'model'>,
  ): ({ type?: string } | string)[]
  isStreamed?(body, path: string): boolean
}

/** Every string in a JSON value, so that a test can look for text without minding escapes. */
export function textIn(value): string {
  if (typeof value === 'string') return value
  return Object.values(value ?? {})
    .map(textIn)
    .filter(Boolean)
    .join('\n')
}
