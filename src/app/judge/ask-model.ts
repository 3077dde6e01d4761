import { asText } from '../../core/json.ts'
import { MINUTE } from '../../core/time.ts'
import type { Host } from '../../hosts/host.ts'
import type { ModelAnswer, ModelRequest } from '../../hosts/model.ts'
import { logActivity } from '../../store/activity-log.ts'
import { readAskedModels, rememberJudge } from '../../store/listed-models.ts'
import type { App } from '../app.ts'
import { presentHosts } from '../install/present-hosts.ts'
import { hostModels, refreshModels } from '../routing/models.ts'
import { latestClient } from '../session/client.ts'

const DEADLINE = 3 * MINUTE

export type Question = Pick<ModelRequest, 'instructions' | 'input' | 'signal'> & {
  timeoutMs?: number
  /** There is time for one call only: no look at the account's models, and no second model. */
  isHurried?: boolean
}

/** The model that the user has named for this host, if any. */
export const chosenModel = ({ settings }: App, host: Host): string | undefined =>
  asText(settings.judge[host.name])

const defaultModel = (app: App, host: Host): string =>
  host.model?.ownModel?.(app) ?? hostModels(app, host)?.detected[host.model?.judgeTier ?? 'small'] ?? ''

/** The model that took the place of our default, which the provider lacks. Empty for the one that the host is set to use. */
export const fallbackModel = (app: App, host: Host): string | undefined =>
  chosenModel(app, host) ? undefined : readAskedModels(app.dataDir, host.name)?.judge

/** The model that we would choose for the host, or the user has. */
export const usualModel = (app: App, host: Host): string => chosenModel(app, host) ?? defaultModel(app, host)

/** The model that judges, in words for the user. */
export function judgeModel(app: App, host: Host): string {
  return (fallbackModel(app, host) ?? usualModel(app, host)) || `${host.command}'s own default`
}

/** The hosts whose command is here and can put a question to a model. */
export const judgingHosts = (app: App): Host[] => presentHosts(app).filter(({ model }) => model)

/** One call through the host's own command, counted for `status` and `stats`. Never throws. */
export async function askModel(app: App, host: Host, question: Question): Promise<ModelAnswer> {
  if (!host.model)
    return { ok: false, cause: 'missing', reason: `${host.title} has no command that asks a model` }
  const chosen = chosenModel(app, host)
  if (!chosen && !question.isHurried) await refreshModels(app, host)
  const { ask } = host.model
  const { env, userHome } = app
  async function attempt(model: string): Promise<ModelAnswer> {
    const answer = await ask({ ...question, timeoutMs: question.timeoutMs ?? DEADLINE, model, env, userHome })
    const tokens = answer.ok ? answer.tokens : 0
    if (answer.ok || answer.cause !== 'missing')
      logActivity(app.dataDir, { at: app.now(), kind: 'judge-call', host: host.name, ok: answer.ok, tokens })
    return answer
  }

  const usual = defaultModel(app, host)
  const first = chosen ?? fallbackModel(app, host) ?? usual
  let answer = await attempt(first)
  if (chosen || question.isHurried) return answer
  for (const model of new Set([usual, latestClient(app, host, 'model')?.model ?? '', ''])) {
    if (answer.ok || answer.cause !== 'no-model') break
    if (model === first) continue
    answer = await attempt(model)
    if (answer.ok) rememberJudge(app.dataDir, host.name, model === usual ? undefined : model)
  }
  return answer
}
