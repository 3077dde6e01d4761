import { existsSync } from 'node:fs'
import { prepareExchange } from '../../core/capture/exchange-limits.ts'
import type { Verdict } from '../../core/capture/verdict.ts'
import type { HostName } from '../../core/conversation/host-name.ts'
import type { Correction } from '../../core/corrections/correction.ts'
import { readStore, recentQuotes, storeSignature } from '../../store/corrections-file.ts'
import { readJudgeState, updateJudgeState } from '../../store/judge-state.ts'
import { type App, withCurrentSettings } from '../app.ts'
import { backgroundCallsToday, mayCallJudge } from '../capture/judge-budget.ts'
import { changeCorrections } from '../corrections/change.ts'
import { presentHosts } from '../install/host-place.ts'
import { BATCH_SIZE } from '../judge/judge-exchanges.ts'
import { isIgnored } from '../projects.ts'
import { judgeInBackground } from './background-judge.ts'

/** The rest of the day's calls are kept for new corrections. */
const SHARE_OF_DAILY_LIMIT = 0.5

/** Asks for the cues of one batch of added, imported or old records. Returns true if it got some. */
export async function addCues(app: App): Promise<boolean> {
  const { capture, judge } = app.settings
  const state = readJudgeState(app.home)
  const signature = storeSignature(app.home)
  if (!capture || judge.mode === 'offline' || signature === '' || state.cuesCompleteAt === signature)
    return false
  if (backgroundCallsToday(app, state) >= judge.dailyLimit * SHARE_OF_DAILY_LIMIT) return false
  const installed = presentHosts(app)
  if (!installed.some((host) => mayCallJudge(app, state, host))) return false

  // Words go only to the vendor that they were said to. Those said to neither go to the first one here.
  const hostOf = (correction: Correction): HostName | undefined =>
    installed.find((host) => (correction.host ?? host) === host)
  const lacking = readStore(app.home)
    .corrections.filter(({ cues, folder }) => !cues && !(folder && isIgnored(app, folder)))
    .reverse()
  if (lacking.length === 0) updateJudgeState(app.home, () => ({ cuesCompleteAt: signature }))
  const host = installed.find(
    (name) => mayCallJudge(app, state, name) && lacking.some((correction) => hostOf(correction) === name),
  )
  if (!host) return false

  const batch = lacking.filter((correction) => hostOf(correction) === host).slice(0, BATCH_SIZE)
  const exchanges = batch.map(({ about, quote }) =>
    prepareExchange({ request: about, answer: '', reply: quote, via: 'prompt' }),
  )
  const judgement = await judgeInBackground(app, host, exchanges, {
    confirmed: true,
    alsoTyped: recentQuotes(app.home),
  })
  if (!judgement.ok || !existsSync(app.home) || !(await withCurrentSettings(app)).settings.capture)
    return false

  const verdicts = new Map(batch.map(({ id }, index) => [id, judgement.verdicts[index]]))
  await changeCorrections(app, (store) => {
    for (const correction of store.corrections) {
      const verdict = verdicts.get(correction.id)
      if (verdict && !correction.cues) store.update(correction.id, missingLabels(correction, verdict))
    }
  })
  return true
}

/** What the user or an import has set stays. Empty cues mark a record as asked about. */
function missingLabels(correction: Correction, verdict: Verdict): Partial<Correction> {
  if (!verdict.correction) return { cues: [] }
  return {
    cues: verdict.cues ?? [],
    kind: correction.kind ?? verdict.kind,
    point: correction.point ?? verdict.point,
    commands: correction.commands.length > 0 ? correction.commands : verdict.commands,
    paths: correction.paths.length > 0 ? correction.paths : verdict.paths,
    standing: correction.standing || (correction.src !== 'import' && verdict.standing),
  }
}
