import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'

const FAILURES = {
  'logged-out': { claude: 'Not logged in · Please run /login', codex: 'unexpected status 401 Unauthorized' },
  'plan-limit': { claude: "You've hit your limit · resets 3pm", codex: 'You’ve hit your usage limit.' },
  'rate-limit': {
    claude: 'API Error: 429 rate limited',
    codex: 'exceeded retry limit, last status: 429 Too Many Requests',
  },
}

export async function answer({ host, scriptFile, callsFile }) {
  const args = process.argv.slice(2)
  if (!args.includes('-p') && args[0] !== 'exec') return
  const stdin = readFileSync(0, 'utf8')
  const input = JSON.parse(stdin.slice(stdin.indexOf('{')))
  appendFileSync(callsFile, `${JSON.stringify({ args, stdin, input, env: process.env })}\n`)

  const script = JSON.parse(readFileSync(scriptFile, 'utf8'))
  for (let waited = 0; script.waitFor && !existsSync(script.waitFor) && waited < 60_000; waited += 20)
    await sleep(20)
  const lacksModel = script.onlyModel && !args.some((arg) => arg.includes(script.onlyModel))
  const failure = lacksModel ? '404 model_not_found' : FAILURES[script.failure]?.[host]
  const text =
    script.text ?? JSON.stringify({ verdicts: (input.exchanges ?? []).map((one) => verdict(script, one)) })
  for (const event of (host === 'claude' ? claudeEvents : codexEvents)(text, failure))
    console.log(JSON.stringify(event))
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
