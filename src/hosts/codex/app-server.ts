import type { ChildProcessWithoutNullStreams } from 'node:child_process'
import { asFields, asText, type Fields, parseFields } from '../../core/json.ts'
import type { Result } from '../../core/result.ts'
import { complaintOf, type RunSettings, runCommand } from '../../process/run-command.ts'

const GREETING = 1
const QUESTION = 2

/** One request to a `codex app-server` started for it. No model is called. */
export async function askAppServer(
  place: RunSettings,
  method: string,
  params: Fields,
): Promise<Result<Fields>> {
  const { createInterface } = await import('node:readline')
  let answer: Fields | undefined

  function converse({ stdin, stdout }: ChildProcessWithoutNullStreams): void {
    const send = (message: Fields): boolean => stdin.write(`${JSON.stringify(message)}\n`)
    send({
      id: GREETING,
      method: 'initialize',
      params: { clientInfo: { name: 'off-the-wall', version: '1' } },
    })
    createInterface({ input: stdout }).on('line', (line) => {
      const message = parseFields(line) ?? {}
      if (message.method) return
      if (message.id === GREETING && !message.error) {
        send({ method: 'initialized' })
        send({ id: QUESTION, method, params })
      } else if (message.id === GREETING || message.id === QUESTION) {
        answer = message
        stdin.end()
      }
    })
  }

  const run = await runCommand({ ...place, name: 'codex', args: ['app-server'], input: converse })
  if (answer?.result) return { ok: true, value: asFields(answer.result) }
  const why = asText(asFields(answer?.error).message) ?? (run.ok ? complaintOf(run) : run.reason)
  return { ok: false, reason: `codex app-server did not answer ${method}: ${why}` }
}
