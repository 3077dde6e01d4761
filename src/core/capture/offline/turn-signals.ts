import type { Exchange } from '../../conversation/exchange.ts'
import { signsOfFrustration } from '../../improve/frustration.ts'
import type { Signal } from './signal.ts'

export type Turn = Exchange & {
  /** The reply reports a fault in something, or wants it changed. */
  findsFault: boolean
  /** The weight of the heaviest wording that speaks for a correction, or 0. */
  objection: number
  /** Characters that were typed, not pasted. */
  ownLength: number
}

export type TurnSignal = Signal & { holds(turn: Turn): boolean }

const CLAIMS_DONE =
  /\b(?:done|fixed|resolved|implemented|added|updated|changed|removed|created|committed|pushed|now|pass(?:es|ing|ed)?|should work)\b|(?:했|됐|었|겼|쳤)(?:습니다|어요)|완료|통과/i
const ENDS_IN_QUESTION = /\?[^.?]{0,40}$/
const DECLINES = /^(?:no|nope|nah)\b|^(?:아니|아뇨|아냐|ㄴㄴ)/i
const ERROR_OUTPUT =
  /(?:Error|Exception|[Ee]rror(?: \w+|\[\w+\])?|fatal|panic): |\bTraceback\b|\bFAIL(?:ED)?\b|\bERR!|\bexit (?:code|status) [1-9]|command not found/

/** Longer than this, a message is a brief or a pasted review, where objections turn up by chance. */
const BRIEF_LENGTH = 900
const CURT_LENGTH = 100

/** What the shape of the turn says, in any language. */
export const TURN_SIGNALS: readonly TurnSignal[] = [
  { name: 'typed into a rejection', weight: 10, holds: ({ via }) => via === 'rejection' },
  { name: 'typed after stopping the agent', weight: 7, holds: ({ via }) => via === 'interrupt' },
  { name: 'typed while the agent worked', weight: 2, holds: ({ via }) => via === 'queued' },
  {
    name: 'repeats the request',
    weight: 5,
    kind: 'ignored',
    // After Esc people resend their prompt with a typo mended, which is no complaint.
    holds: ({ request, reply, via }) => via === 'prompt' && repeats(request, reply),
  },
  {
    name: 'finds fault with what was just presented as done',
    weight: 5,
    holds: ({ answer, findsFault }) => findsFault && CLAIMS_DONE.test(answer),
  },
  {
    name: 'pastes an error',
    weight: 6,
    kind: 'wrong',
    holds: ({ reply }) => ERROR_OUTPUT.test(reply),
  },
  {
    name: 'pastes an error about what was just presented as done',
    weight: 4,
    holds: ({ answer, reply }) => ERROR_OUTPUT.test(reply) && CLAIMS_DONE.test(answer),
  },
  { name: 'is exasperated', weight: 6, holds: ({ reply }) => signsOfFrustration(reply).length >= 2 },
  {
    name: "answers the agent's question",
    weight: -2,
    holds: ({ answer, via }) => via === 'prompt' && ENDS_IN_QUESTION.test(answer),
  },
  {
    name: "declines the agent's offer",
    weight: -4,
    holds: ({ answer, reply, via }) =>
      via === 'prompt' && ENDS_IN_QUESTION.test(answer) && DECLINES.test(reply),
  },
  {
    name: 'says little else',
    weight: 3,
    holds: ({ objection, ownLength }) => objection >= 7 && ownLength <= CURT_LENGTH,
  },
  {
    name: 'only asks a question',
    weight: -2,
    holds: ({ reply, objection }) => objection === 0 && reply.trimEnd().endsWith('?'),
  },
  {
    name: 'is a long brief',
    weight: -5,
    holds: ({ ownLength, reply }) => ownLength > BRIEF_LENGTH && !ERROR_OUTPUT.test(reply),
  },
]

function repeats(request: string, reply: string): boolean {
  const wordsOf = (text: string): Set<string> => new Set(text.toLowerCase().match(/[a-z]{4,}|[가-힣]{2,}/g))
  const asked = wordsOf(request)
  const said = wordsOf(reply)
  const shared = [...asked].filter((word) => said.has(word)).length
  return shared >= 3 && shared >= 0.6 * Math.max(asked.size, said.size)
}
