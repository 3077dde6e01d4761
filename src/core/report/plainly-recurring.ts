import { judgeOffline } from '../capture/offline/detect.ts'
import { groupBy } from '../group-by.ts'
import { wordsOf } from '../recall/words.ts'
import { LEAST_SESSIONS, type Recurring, type Request, sessionsOf } from './recurring.ts'

const LONGEST = 100
const LEAST_WORDS = 2
const MOST_PROPOSED = 3

/** Go-aheads such as "commit" or "deploy". The user gives them case by case, so they are never remembered. */
const GO_AHEAD =
  /\b(?:commit|push|merg|rebas|deploy|releas|publish|continu|proceed|implement|fix|resolv)|커밋|푸[시쉬]|머지|배포|진행|계속|고쳐/i

/** A question, a command to the host, more than one line, or a number or link, which belongs to one task. */
const NO_REQUEST = /[?？\n]|\b\d|:\/\/|^\s*(?:[/$!<[]|(?:what|why|how|where|is|are|did|does)\b)/i

/** Without a model: short requests that come back with the same words, whatever their order, form and filler. */
export function plainlyRecurring<T extends Request>(requests: readonly T[]): Recurring<T>[] {
  const short = requests.filter(
    ({ reply }) => reply.length <= LONGEST && !NO_REQUEST.test(reply.trim()) && !GO_AHEAD.test(reply),
  )
  const groups = groupBy(short, ({ reply }) => {
    const keys = new Set(wordsOf(reply).map(({ key }) => key))
    return keys.size >= LEAST_WORDS ? [...keys].sort().join() : undefined
  })
  groups.delete(undefined)
  return [...groups.values()]
    .map((members) => {
      const quoted = members.reduce((best, each) => (each.reply.length <= best.reply.length ? each : best))
      return { quote: quoted.reply.trim(), quoted, members, sessions: sessionsOf(members) }
    })
    .filter(({ sessions, quote }) => sessions >= LEAST_SESSIONS && !isComplaint(quote))
    .sort((a, b) => b.sessions - a.sessions)
    .slice(0, MOST_PROPOSED)
}

/** "The tests still fail" comes back too, and asks for nothing. */
function isComplaint(reply: string): boolean {
  const verdict = judgeOffline({ request: '', answer: 'Done.', reply, via: 'prompt' })
  return verdict.correction && !verdict.durable
}
