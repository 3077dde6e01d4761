import { JUDGE_INSTRUCTIONS } from '../../core/capture/judge-instructions.ts'
import { readVerdicts, type Verdict } from '../../core/capture/verdict.ts'
import type { Exchange } from '../../core/conversation/exchange.ts'
import type { Correction } from '../../core/corrections/correction.ts'
import { head } from '../../core/text/clip.ts'
import { languagesTyped } from '../../core/text/language.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import type { Host } from '../../hosts/host.ts'
import type { ModelAnswer } from '../../hosts/model.ts'
import type { App } from '../app.ts'
import { askModel, type Question } from './ask-model.ts'

export const BATCH_SIZE = 20

/** A verdict is undefined where the judge skipped that exchange. If it skipped all, the call has failed. */
export type Judgement =
  | { ok: true; verdicts: (Verdict | undefined)[] }
  | (Extract<ModelAnswer, { ok: false }> & { answered?: true })

export type JudgeOptions = Pick<Question, 'signal' | 'timeoutMs'> & {
  /** Stored corrections that a reply may repeat or reverse. */
  known?: readonly Correction[]
  /** More of what this user has typed, which shows the languages that cues are needed in. */
  alsoTyped?: readonly string[]
}

/** `exchanges` must have been through `prepareExchange`. A `confirmed` one is a correction already, and needs only its labels. */
export async function judgeExchanges(
  app: App,
  host: Host,
  exchanges: readonly (Exchange & { confirmed?: true })[],
  { known = [], alsoTyped = [], ...limits }: JudgeOptions = {},
): Promise<Judgement> {
  const input = {
    exchanges: exchanges.map(({ request, answer, reply, via, confirmed }, index) => ({
      index,
      request,
      answer,
      reply,
      via,
      confirmed,
    })),
    known: known.map(({ id, quote, point }) => ({ id, quote: head(maskSecrets(point ?? quote), 200) })),
    languages: languagesTyped([...exchanges.flatMap(({ request, reply }) => [request, reply]), ...alsoTyped]),
  }
  const answer = await askModel(app, host, { instructions: JUDGE_INSTRUCTIONS, input, ...limits })
  if (!answer.ok) return answer
  const verdicts = readVerdicts(
    answer.text,
    exchanges,
    known.map(({ id }) => id),
  )
  if (verdicts.some(Boolean)) return { ok: true, verdicts }
  return {
    ok: false,
    cause: 'failed',
    answered: true,
    reason: `${host.command} did not answer with verdicts in valid JSON`,
  }
}
