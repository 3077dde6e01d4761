import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { type Driver, type ModelRequest, type Step, textIn } from './driver.ts'
import { until } from './until.ts'

const JUDGE_MARK = '[off-the-wall judge]'
const READER_MARK = '[off-the-wall reader]'

/** Several steps make one answer: text and a tool call, or parallel calls. `after` holds the answer back. */
export type Reply = Step | Step[] | { after: Promise<unknown>; reply: Step | Step[] }

export type Judge = {
  /** Replies that contain `matching` are corrections, with these labels. */
  corrections?: { matching: string; labels?: object }[]
  /** The whole answer, in place of verdicts. */
  text?: string
  /** An HTTP failure. */
  status?: number
}

/** Stands in for the vendors' APIs on loopback. With no reply left, it says "Nothing more to do." */
export async function startScriptedModel(drivers: Driver[], project: string) {
  const replies: Record<string, Reply[]> = { agent: [], subagent: [], reader: [] }
  const received: ModelRequest[] = []
  let judge: Judge = {}

  async function stepsFor(request: ModelRequest): Promise<Step[]> {
    if (request.from === 'judge') return [{ say: judge.text ?? verdictsFor(request, judge) }]
    if (request.from === 'aside') return [{ say: '{"title":"A session"}' }]
    const next = replies[request.from].shift() ?? { say: 'Nothing more to do.' }
    if ('after' in next) await next.after
    return ['after' in next ? next.reply : next].flat()
  }

  const server = createServer(async (incoming, response) => {
    const [path] = incoming.url.split('?')
    if (path.endsWith(':countTokens')) return sendJson(response, { totalTokens: 100 })
    const driver = drivers.find(({ endpoint }) => endpoint === path || endpoint.test?.(path))
    const body = driver && (await json(incoming).catch(() => undefined))
    if (!body) return response.writeHead(404).end()
    const request = { ...driver.readRequest(body, incoming.headers, path), text: textIn(body), body }
    if (request.text.includes(JUDGE_MARK)) request.from = 'judge'
    if (request.text.includes(READER_MARK)) request.from = 'reader'
    const id = String(received.push(request))
    if (request.from === 'judge' && judge.status) return response.writeHead(judge.status).end('{}')
    const events = driver.answerEvents(await stepsFor(request), { id, project, ...request })
    if (driver.isStreamed?.(body, path) === false) return sendJson(response, events[0])
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(events.map(asServerEvent).join(''))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  const requests = (from: ModelRequest['from'] = 'agent') =>
    received.filter((request) => request.from === from)
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** Queues the main agent's next answers, one for each request. */
    script: (...next: Reply[]) => void replies.agent.push(...next),
    scriptSubagent: (...next: Reply[]) => void replies.subagent.push(...next),
    scriptReader: (...next: Reply[]) => void replies.reader.push(...next),
    judge(next: Judge) {
      judge = next
    },
    requests,
    /** Waits for a request that has `text` among what is new in it. */
    received: (text: string, from: ModelRequest['from'] = 'agent') =>
      until(
        () => requests(from).find(({ newest }) => newest.includes(text)),
        () =>
          `"${text}" from the ${from}, which sent:\n${requests(from)
            .map(({ newest }) => newest.slice(-600))
            .join('\n---\n')}`,
      ),
    /** The exchanges that the judge has been shown so far. */
    judged: () => requests('judge').flatMap(exchangesIn),
    stop() {
      server.close()
      server.closeAllConnections()
    },
  }
}

function sendJson(response, value) {
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(value))
}

function asServerEvent(event) {
  const name = event.type ? `event: ${event.type}\n` : ''
  return `${name}data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`
}

function exchangesIn({ newest }: ModelRequest) {
  const input = newest.split('\n').findLast((line) => line.startsWith('{"exchanges"'))
  return input ? JSON.parse(input).exchanges : []
}

function verdictsFor(request: ModelRequest, { corrections = [] }: Judge) {
  const verdicts = exchangesIn(request).map(({ index, reply }) => {
    const found = corrections.find(({ matching }) => reply.includes(matching))
    return { index, correction: Boolean(found), ...found?.labels }
  })
  return JSON.stringify({ verdicts })
}
