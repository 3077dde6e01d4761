import type { Exchange } from '../../conversation/exchange.ts'
import { signsOfFrustration } from '../../improve/frustration.ts'
import type { Signal } from './signal.ts'
import type { SignalName } from './weights.ts'

export type Turn = Omit<Exchange, 'request'> & {
  /** The wordings in the reply that speak for a correction. */
  objections: SignalName[]
  /** Characters that were typed, not pasted. */
  ownLength: number
  statesRule: boolean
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
  { name: 'states a lasting rule', kind: 'preference', holds: ({ statesRule }) => statesRule },
  { name: 'typed into a rejection', holds: ({ via }) => via === 'rejection' },
  { name: 'typed after stopping the agent', holds: ({ via }) => via === 'interrupt' },
  { name: 'typed while the agent worked', holds: ({ via }) => via === 'queued' },
  {
    name: 'pastes an error',
    kind: 'wrong',
    holds: ({ reply }) => ERROR_OUTPUT.test(reply),
  },
  {
    name: 'pastes an error about what was just presented as done',
    holds: ({ answer, reply }) => ERROR_OUTPUT.test(reply) && CLAIMS_DONE.test(answer),
  },
  { name: 'is exasperated', holds: ({ reply }) => signsOfFrustration(reply).length > 0 },
  {
    name: "answers the agent's question",
    holds: ({ answer, via }) => via === 'prompt' && ENDS_IN_QUESTION.test(answer),
  },
  {
    name: "declines the agent's offer",
    holds: ({ answer, reply, via }) =>
      via === 'prompt' && ENDS_IN_QUESTION.test(answer) && DECLINES.test(reply),
  },
  {
    name: 'refuses and says little else',
    holds: ({ objections, ownLength }) =>
      objections.includes('opens with a refusal') && ownLength <= CURT_LENGTH,
  },
  {
    name: 'only asks a question',
    holds: ({ reply, objections }) => objections.length === 0 && reply.trimEnd().endsWith('?'),
  },
  {
    name: 'is a long brief',
    holds: ({ ownLength, reply }) => ownLength > BRIEF_LENGTH && !ERROR_OUTPUT.test(reply),
  },
]
