import type { HostName } from '../../core/conversation/host-name.ts'
import { MINUTE } from '../../core/time.ts'
import type { ModelAnswer, ModelRequest } from '../../hosts/models/model-call.ts'
import { modelCallers } from '../../hosts/models/model-callers.ts'
import { modelCatalogues } from '../../hosts/models/model-catalogues.ts'
import { logActivity } from '../../store/activity-log.ts'
import type { App } from '../app.ts'
import { hostModels } from '../routing/models.ts'
import { refreshModels } from '../routing/refresh-models.ts'

const DEADLINE = 3 * MINUTE

export type Question = Pick<ModelRequest, 'instructions' | 'input' | 'signal'> & { timeoutMs?: number }

export function judgeModel(app: App, host: HostName): string {
  return app.settings.judge[host] ?? hostModels(app, host).detected[modelCatalogues[host].judgeTier]
}

/** One call through the user's own `claude` or `codex`, counted for `status` and `stats`. Never throws. */
export async function askModel(app: App, host: HostName, question: Question): Promise<ModelAnswer> {
  if (!app.settings.judge[host]) await refreshModels(app, host)
  const request = {
    ...question,
    timeoutMs: question.timeoutMs ?? DEADLINE,
    model: judgeModel(app, host),
    env: app.env,
  }
  const answer = await modelCallers[host](request)
  if (answer.ok || answer.cause !== 'missing') {
    logActivity(app.home, {
      at: app.now(),
      kind: 'judge-call',
      host,
      ok: answer.ok,
      tokens: answer.ok ? answer.tokens : 0,
    })
  }
  return answer
}
