import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { asFields } from '../../core/json.ts'
import { messageOf } from '../../core/result.ts'
import { shorten, tidy } from '../../core/text/clip.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import type { Command } from '../../process/run-command.ts'
import { inScratchFolder } from '../../process/scratch-folder.ts'
import type { AskModel, ModelAnswer, ModelFailure, ModelRequest } from '../model.ts'

/** The first match wins: a plan limit also comes with status 429. */
const FAILURE_SIGNS: readonly (readonly [ModelFailure, RegExp])[] = [
  ['rate-limit', /not your usage limit/i],
  [
    'plan-limit',
    /usage limit|(?:hit|reached) your|(?:hour|weekly) limit|credit balance|out of (?:extra )?(?:usage|credits)|(?:include|requires) (?:extra )?usage|usage allocation|disabled for your org|quota/i,
  ],
  ['rate-limit', /\b(?:429|529)\b|rate.?limit|too many requests|overloaded|at capacity/i],
  [
    'no-model',
    /\b404\b|model_not_found|^(?=.*(?:model|deployment))(?:.*(?:not (?:be )?(?:found|exist|available|supported|allowed|enabled|authorized)|n't (?:exist|have access|supported)|no access|invalid model|unknown model|model identifier|unsupported model))/i,
  ],
  [
    'logged-out',
    /\b401\b|not logged in|\/login|(?:log|sign) in again|unauthori[sz]ed|authenticat|api[ _]key|credentials|auth method|token.{0,30}expired/i,
  ],
]

const ECHO_LENGTH = 24

/** Runs `ask` in an empty folder, where a host finds no project's instructions, settings or hooks. */
export function modelCaller(ask: (request: ModelRequest, folder: string) => Promise<ModelAnswer>): AskModel {
  return (request) =>
    inScratchFolder((folder) => ask(request, folder)).catch((cause) => ({
      ok: false,
      cause: 'failed',
      reason: `the model could not be asked: ${messageOf(cause)}`,
    }))
}

/** All of a model call but its arguments. */
export function commandFor(
  host: string,
  request: ModelRequest,
  cwd: string,
): Omit<Command, 'args'> & { input: string } {
  const { env, timeoutMs, signal } = request
  return { name: host, cwd, env: { ...env, OTW_CHILD: '1' }, timeoutMs, signal, input: inputText(request) }
}

export function writeInstructions({ instructions }: ModelRequest, folder: string): string {
  const file = join(folder, 'instructions.md')
  writeFileSync(file, instructions)
  return file
}

export function countTokens(usage: unknown, fields: readonly string[]): number {
  return fields.reduce((sum, field) => sum + (Number(asFields(usage)[field]) || 0), 0)
}

/** Names the cause behind a host's error message. The reason is stored, so an echo of the input is left out. */
export function failureOf(host: string, message: string, request: ModelRequest): ModelAnswer {
  const line = shorten(tidy(message), 300)
  const said = echoes(line, inputText(request)) ? 'the call failed' : maskSecrets(line)
  const [cause = 'failed'] = FAILURE_SIGNS.find(([, sign]) => sign.test(said)) ?? []
  // Whether logging in would help depends on the provider, so the advice is ours to give.
  return { ok: false, cause, reason: `${host}: ${said.replace(/(?: · )?Please run \/login(?: · )?/i, '')}` }
}

/** A host attaches the file behind an `@path` and the skill behind a `$name`, even with no tools. */
function inputText({ input }: ModelRequest): string {
  return JSON.stringify(input).replaceAll('@', '\\u0040').replaceAll('$', '\\u0024')
}

function echoes(line: string, input: string): boolean {
  for (let start = 0; start + ECHO_LENGTH <= line.length; start++) {
    if (input.includes(line.slice(start, start + ECHO_LENGTH))) return true
  }
  return false
}
