import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const FAILURES = {
  'logged-out': {
    claude: 'Not logged in · Please run /login',
    codex: 'unexpected status 401 Unauthorized',
    gemini: 'Please set an Auth method in your settings.json',
    copilot: 'No authentication information found.',
  },
  'plan-limit': {
    claude: "You've hit your limit · resets 3pm",
    codex: 'You’ve hit your usage limit.',
    gemini: 'You have exhausted your daily quota on this model.',
    copilot: 'You have no quota',
  },
  'rate-limit': {
    claude: 'API Error: 429 rate limited',
    codex: 'exceeded retry limit, last status: 429 Too Many Requests',
    gemini: 'Resource exhausted (429)',
    copilot: 'Too many requests',
  },
}

const EVENTS = { claude: claudeEvents, codex: codexEvents, gemini: geminiEvents, copilot: copilotEvents }

export async function answer({ host, scriptFile, callsFile }) {
  const args = process.argv.slice(2)
  if (!args.includes('-p') && args[0] !== 'exec' && args[0] !== '--available-tools=none') return
  const stdin = readFileSync(0, 'utf8')
  const input = JSON.parse(stdin.slice(stdin.lastIndexOf('\n') + 1))
  appendFileSync(callsFile, `${JSON.stringify({ args, stdin, input, env: process.env })}\n`)

  const script = JSON.parse(readFileSync(scriptFile, 'utf8'))
  for (let waited = 0; script.waitFor && !existsSync(script.waitFor) && waited < 60_000; waited += 20)
    await sleep(20)
  const lacksModel = script.onlyModel && !args.some((arg) => arg.includes(script.onlyModel))
  const failure = lacksModel ? '404 model_not_found' : FAILURES[script.failure]?.[host]
  const text =
    script.text ?? JSON.stringify({ verdicts: (input.exchanges ?? []).map((one) => verdict(script, one)) })
  for (const event of EVENTS[host](text, failure)) console.log(JSON.stringify(event))
  process.exitCode = failure ? 1 : 0
}

function verdict({ corrections = [] }, { index, reply }) {
  const found = corrections.find(({ matching }) => new RegExp(matching).test(reply))
  return { index, correction: Boolean(found), ...found?.labels }
}

const usage = { input_tokens: 100, output_tokens: 20 }

function claudeEvents(text, failure) {
  return [{ type: 'result', subtype: 'success', is_error: Boolean(failure), result: failure ?? text, usage }]
}

function codexEvents(text, failure) {
  if (failure) return [{ type: 'turn.failed', error: { message: failure } }]
  return [
    { type: 'item.completed', item: { type: 'agent_message', text } },
    { type: 'turn.completed', usage },
  ]
}

function geminiEvents(response, failure) {
  return [
    failure
      ? { error: { message: failure } }
      : { response, stats: { models: { one: { tokens: { total: 120 } } } } },
  ]
}

function copilotEvents(content, failure) {
  const folder = join(process.env.COPILOT_HOME ?? join(process.env.HOME, '.copilot'), 'session-state', 'call')
  const record = { type: 'session.usage_record', data: { usage: { inputTokens: 100, outputTokens: 20 } } }
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'events.jsonl'), JSON.stringify(record))
  return [
    failure
      ? { type: 'session.error', data: { message: failure } }
      : { type: 'assistant.message', data: { content } },
    { type: 'result', sessionId: 'call' },
  ]
}
