import type { Correction } from '../../core/corrections/correction.ts'
import type { Host } from '../../hosts/host.ts'
import type { JudgeState } from '../../store/judge-state.ts'
import type { App } from '../app.ts'
import { backgroundCallsToday, mayCallJudge } from '../capture/judge-budget.ts'
import { judgingHosts } from '../judge/ask-model.ts'
import { isIgnored } from '../projects.ts'

/** Work on stored corrections stops at this share of the daily limit. The rest is kept for new ones. */
const SHARE_OF_DAILY_LIMIT = 0.5

export type SpareCalls = {
  hosts: Host[]
  /** Whether a stored correction may be sent to this host. */
  maySend(correction: Correction, host: Host): boolean
}

/** The hosts that may be asked about stored corrections now. Undefined if there is none. */
export function spareCalls(app: App, state: JudgeState): SpareCalls | undefined {
  const { capture, judge } = app.settings
  if (!capture || judge.mode === 'offline') return undefined
  if (backgroundCallsToday(app, state) >= judge.dailyLimit * SHARE_OF_DAILY_LIMIT) return undefined
  const installed = judgingHosts(app)
  const hosts = installed.filter((host) => mayCallJudge(app, state, host))
  if (hosts.length === 0) return undefined
  return {
    hosts,
    // A correction goes only to the host that it was typed in. One with no host goes to the first installed.
    maySend: ({ host: saidTo = installed[0]?.name, folder }, host) =>
      saidTo === host.name && !(folder && isIgnored(app, folder)),
  }
}
