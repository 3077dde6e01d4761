import { asFields, asText, type Fields, parseFields } from '../../core/json.ts'
import { cleanUpLater } from '../../process/clean-up.ts'
import { findCommand } from '../../process/find-command.ts'
import { complaintOf, type Finished, notOnPath, runCommand } from '../../process/run-command.ts'
import {
  commandFor,
  countTokens,
  failureOf,
  modelCaller,
  writeInstructions,
} from '../common/model-command.ts'
import type { AskModel, ModelAnswer, ModelRequest } from '../model.ts'
import { QUICK_START } from './config.ts'
import { openWorkspace, removeSessions } from './workspace.ts'

const LEAN_FLAGS = ['-p', '', '-o', 'json', '-e', 'none', '--allowed-mcp-server-names', 'none']

export const askGemini: AskModel = modelCaller(async (request, scratch) => {
  if (!findCommand('gemini', request.env)) return notOnPath('gemini')
  const command = commandFor('gemini', request, openWorkspace(request))
  const session = (await import('node:crypto')).randomUUID()
  const env = {
    ...command.env,
    ...QUICK_START,
    // With `--skip-trust` instead, the workspace's settings would be ignored.
    GEMINI_CLI_TRUST_WORKSPACE: 'true',
    GEMINI_SYSTEM_MD: writeInstructions(request, scratch),
    // A failed call leaves a report there, with the input in it.
    TMPDIR: scratch,
    TEMP: scratch,
  }
  const args = [...LEAN_FLAGS, '--session-id', session, ...(request.model ? ['-m', request.model] : [])]
  const removeSession = cleanUpLater(() => removeSessions(request, session))
  const run = await runCommand({ ...command, args, env }).finally(removeSession)
  return run.ok ? readAnswer(run, request) : run
})

function readAnswer(run: Finished, request: ModelRequest): ModelAnswer {
  const result = resultIn(run.stdout) ?? resultIn(run.stderr)
  const text = result ? asText(result.response) : asText(run.stdout.trim())
  if (run.code === 0 && text && !result?.error) {
    const models = Object.values(asFields(asFields(result?.stats).models))
    const tokens = models.reduce<number>(
      (sum, model) => sum + countTokens(asFields(model).tokens, ['total']),
      0,
    )
    return { ok: true, text, tokens }
  }
  const { message, code } = asFields(result?.error)
  const status = Number(code) >= 400 ? ` (status ${code})` : ''
  const unexplained = run.code === 0 ? 'the answer was empty' : complaintOf(run)
  return failureOf('gemini', `${asText(message) ?? unexplained}${status}`, request)
}

/** It is one indented object, which warnings may precede. */
function resultIn(output: string): Fields | undefined {
  const start = `\n${output}`.lastIndexOf('\n{')
  const result = start < 0 ? undefined : parseFields(output.slice(start, output.lastIndexOf('}') + 1))
  return result && ('response' in result || 'error' in result) ? result : undefined
}
