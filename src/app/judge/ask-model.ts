import { asText } from '../../core/json.ts'
import { MINUTE } from '../../core/time.ts'
import type { Host } from '../../hosts/host.ts'
import type { ModelAnswer, ModelRequest } from '../../hosts/model.ts'
import { logActivity } from '../../store/activity-log.ts'
import type { App } from '../app.ts'
import { presentHosts } from '../install/present-hosts.ts'
import { hostModels, refreshModels } from '../routing/models.ts'

const DEADLINE = 3 * MINUTE

export type Question = Pick<ModelRequest, 'instructions' | 'input' | 'signal'> & { timeoutMs?: number }

/** The model that the user has named for this host, if any. */
export const chosenModel = ({ settings }: App, host: Host): string | undefined =>
  asText(settings.judge[host.name])

export function judgeModel(app: App, host: Host): string {
  return chosenModel(app, host) ?? hostModels(app, host)?.detected[host.model?.judgeTier ?? 'small'] ?? ''
}

/** The hosts whose command is here and can put a question to a model. */
export const judgingHosts = (app: App): Host[] => presentHosts(app).filter(({ model }) => model)

/** One call through the host's own command, counted for `status` and `stats`. Never throws. */
export async function askModel(app: App, host: Host, question: Question): Promise<ModelAnswer> {
  if (!host.model)
    return { ok: false, cause: 'missing', reason: `${host.title} has no command that asks a model` }
  if (!chosenModel(app, host)) await refreshModels(app, host)
  const request = {
    ...question,
    timeoutMs: question.timeoutMs ?? DEADLINE,
    model: judgeModel(app, host),
    env: app.env,
  }
  const answer = await host.model.ask(request)
  if (answer.ok || answer.cause !== 'missing') {
    logActivity(app.home, {
      at: app.now(),
      kind: 'judge-call',
      host: host.name,
      ok: answer.ok,
      tokens: answer.ok ? answer.tokens : 0,
    })
  }
  return answer
}
