import type { Host } from '../../hosts/host.ts'
import type { ModelFailure } from '../../hosts/model.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'
import { judgeModel } from './ask-model.ts'

/** What the user can do about a failed call. */
export function adviceFor(app: App, host: Host, cause: string): string {
  const otw = otwCommand(app)
  const fixes: Record<string, string> & Record<ModelFailure, string> = {
    missing: `Put ${host.command} on the PATH that the agent starts with.`,
    'logged-out': `${host.model?.howToLogIn(app)}, then run: ${otw} doctor --judge`,
    'plan-limit': `Wait for the plan's limit to reset, or run: ${otw} config set judge.mode offline`,
    'rate-limit': 'Wait a little. Queued messages are tried again.',
    timeout: `Check that ${host.command} can reach its model, then run: ${otw} doctor --judge`,
    'no-model': `Name a model that your provider has: ${otw} config set judge.${host.name} MODEL`,
    failed: `If your account lacks ${judgeModel(app, host)}, run: ${otw} config set judge.${host.name} MODEL`,
  }
  return fixes[cause] ?? fixes.failed
}
