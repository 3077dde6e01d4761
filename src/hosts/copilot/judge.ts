import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { asFields, asText, type Fields, parseFields } from '../../core/json.ts'
import { complaintOf, type Env, type Finished, runCommand } from '../../process/run-command.ts'
import { commandFor, countTokens, failureOf, modelCaller } from '../common/model-command.ts'
import { readSettings } from '../common/settings-file.ts'
import { lastRecord } from '../common/transcripts/transcript-bytes.ts'
import type { Machine } from '../host.ts'
import type { AskModel, ModelAnswer, ModelRequest } from '../model.ts'
import { configDir, transcriptOf } from './config.ts'
import { ownProviderModel } from './provider.ts'

// An empty list of tools would leave them all on.
const LEAN_FLAGS = [
  '--available-tools=none',
  '--no-custom-instructions',
  '--disable-builtin-mcps',
  '--no-auto-update',
  '--no-remote-export',
  '--output-format=json',
]

/** Who is logged in. The token itself is in the system's keychain. */
const ACCOUNT = ['lastLoggedInUser', 'loggedInUsers']
const CONNECTION = ['model', 'proxyUrl', 'proxyKerberosServicePrincipal']

/**
 * No flag keeps a session from being saved, so the call gets a home of its own, which goes with it. A
 * login that is kept in a file does not reach that home, and only then is the user's own used.
 */
export const askCopilot: AskModel = modelCaller(async (request, folder) => {
  const command = commandFor('copilot', request, folder)
  const isOwnProvider = ownProviderModel(request) !== undefined
  const deadline = Date.now() + request.timeoutMs

  async function ask(ownEnv: Env, ...flags: string[]): Promise<ModelAnswer> {
    // Offline, it reaches no one but the user's own provider.
    const env = { ...command.env, ...ownEnv, ...(isOwnProvider && { COPILOT_OFFLINE: 'true' }) }
    const run = await runCommand({
      ...command,
      args: [...LEAN_FLAGS, ...flags, ...(request.model ? ['--model', request.model] : [])],
      env,
      // It takes no system prompt.
      input: `${request.instructions}\n\n${command.input}`,
      timeoutMs: Math.max(1, deadline - Date.now()),
    })
    return run.ok ? readAnswer(run, request, takeSession({ ...request, env }, run)) : run
  }

  const answer = await ask(lendHome(request, join(folder, 'home')))
  if (answer.ok || answer.cause !== 'logged-out' || isOwnProvider) return answer
  writeJson(join(folder, '.github', 'copilot', 'settings.json'), { disableAllHooks: true })
  return ask({}, '--trust-folder')
})

/** Fills `home` with what a call needs of the user's, and returns the variables that point the host at it. */
function lendHome(machine: Machine, home: string): Env {
  const own = (name: string): string => join(configDir(machine), name)
  const picked = (name: string, keys: readonly string[]): Fields =>
    Object.fromEntries(Object.entries(readSettings(own(name))).filter(([key]) => keys.includes(key)))
  writeJson(join(home, 'config.json'), picked('config.json', ACCOUNT))
  writeJson(join(home, 'settings.json'), { ...picked('settings.json', CONNECTION), disableAllHooks: true })
  const providers = machine.env.COPILOT_PROVIDERS_CONFIG ?? [own('providers.json')].find(existsSync)
  return { COPILOT_HOME: home, COPILOT_PROVIDERS_CONFIG: providers }
}

function writeJson(file: string, fields: Fields): void {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, JSON.stringify(fields))
}

/** Removes the call's saved session, and returns the tokens used, which only that tells. */
function takeSession(machine: Machine, run: Finished): number {
  const session = asText(lastEvent(run, 'result')?.sessionId)
  if (!session || !/^[\w-]+$/.test(session)) return 0
  const file = transcriptOf(machine, session)
  const usage = asFields(lastRecord(file, (line) => line.includes('"session.usage_record"'))?.data).usage
  rmSync(dirname(file), { recursive: true, force: true })
  return countTokens(usage, ['inputTokens', 'outputTokens'])
}

function readAnswer(run: Finished, request: ModelRequest, tokens: number): ModelAnswer {
  const data = (type: string): Fields => asFields(lastEvent(run, type)?.data)
  const text = asText(run.stdout.includes('{"type":') ? data('assistant.message').content : run.stdout.trim())
  // It also exits with 0 when it is ended while it waits to try again.
  if (run.code === 0 && text) return { ok: true, text, tokens }
  if (run.stderr.includes('Offline mode requires'))
    return {
      ok: false,
      cause: 'logged-out',
      reason: 'copilot runs on your own provider, which the judge cannot find',
    }
  const { message, statusCode } = data('session.error')
  const unexplained = run.code === 0 ? 'the answer was empty' : complaintOf({ ...run, stdout: '' })
  return failureOf(
    'copilot',
    `${asText(message) ?? unexplained}${statusCode ? ` (status ${statusCode})` : ''}`,
    request,
  )
}

function lastEvent({ stdout }: Finished, type: string): Fields | undefined {
  return stdout
    .split('\n')
    .reverse()
    .map(parseFields)
    .find((event) => event?.type === type)
}
