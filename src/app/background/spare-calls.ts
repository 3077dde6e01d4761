import type { Correction } from '../../core/corrections/correction.ts'
import type { Host } from '../../hosts/host.ts'
import type { JudgeState } from '../../store/judge-state.ts'
import type { App } from '../app.ts'
import { backgroundCallsToday, mayCallJudge } from '../capture/judge-budget.ts'
import { judgingHosts } from '../judge/ask-model.ts'
import { isIgnored } from '../projects.ts'

/** The rest of the day's calls are kept for new corrections. */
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
    // Words go only to the vendor that they were said to. Those said to none go to the first one here.
    maySend: ({ host: saidTo = installed[0]?.name, folder }, host) =>
      saidTo === host.name && !(folder && isIgnored(app, folder)),
  }
}
