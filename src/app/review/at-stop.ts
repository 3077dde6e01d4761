import { factsOf } from '../../core/review/facts.ts'
import { finishedTurnOf } from '../../core/review/finished-turn.ts'
import { type Review, reviewFacts } from '../../core/review/review-turn.ts'
import { offersTheRest } from '../../core/review/unfinished-work.ts'
import { shortId } from '../../core/text/short-id.ts'
import type { Reply, Stop } from '../../hosts/host.ts'
import type { App } from '../app.ts'
import { checksToDemand } from '../improve/denied-checks.ts'
import { type HookContext, recordActivity } from '../session/hook-context.ts'
import { askReader } from './ask-reader.ts'
import { readSendBacks, type SendBacks, saveSendBacks } from './send-back-count.ts'
import { noteSendBack, noteWhatFollowed } from './send-back-log.ts'
import { composeSendBack, findCorrections } from './send-back-text.ts'

const MAX_SEND_BACKS = 2

/** Reviews the turn that is ending, and sends it back if its message is not supported. */
export async function reviewAtStop(app: App, hook: HookContext, stop: Stop): Promise<Reply> {
  if (app.settings.review.mode === 'off' || stop.backgroundWork || !hook.transcript || !hook.host.transcript)
    return {}
  const { entries, interrupted, complete } = hook.host.transcript.readLastTurn(hook.transcript)
  const [first] = entries
  if (!first) return {}
  const turn = {
    ...finishedTurnOf(entries, hook.folder, interrupted),
    message: stop.message,
    hasGaps: !complete,
  }
  const facts = factsOf(turn, app.settings.review, checksToDemand(app, hook))

  const id = shortId(hook.turn ?? `${first.id} ${first.at}`)
  const stored = readSendBacks(app, hook)
  const sent = stop.continued || stored.turn === id ? stored : { turn: id, evidence: [] }
  const objectsToStopping =
    !sent.unfinished &&
    offersTheRest(turn) &&
    findCorrections(app, hook, { kinds: ['stopped'], most: 1 }).length > 0
  const byRules = reviewFacts(facts, { objectsToStopping })
  const steps = turn.steps.length + (turn.interrupted?.steps.length ?? 0)
  if (sent.turn === id) noteProgress(app, hook, sent, byRules, steps)
  if (sent.evidence.length >= MAX_SEND_BACKS || sent.evidence.includes(byRules.fingerprint)) return {}

  const reading = app.settings.review.reader === 'model' ? await askReader(app, hook.host, facts) : undefined
  const review = reading ? reviewFacts(facts, { objectsToStopping, reading }) : byRules
  const [finding] = review.findings
  // A `checklist` finding (mode `always`) sends a turn back only once: that send-back had the whole list.
  if (!finding || (finding.id === 'checklist' && sent.evidence.length > 0)) return {}

  const logged = shortId(`${hook.session} ${id} ${sent.evidence.length}`)
  const counted = saveSendBacks(app, hook, {
    turn: id,
    evidence: [...sent.evidence, review.fingerprint],
    uncheckedAfter: steps,
    logged,
    unfinished: sent.unfinished || objectsToStopping,
  })
  // A host may obey a Stop hook for ever, so a second send-back happens only once it has been counted on disk.
  if (stop.continued && !counted) return {}
  if (counted)
    noteSendBack(app, hook, {
      id: logged,
      message: stop.message,
      findings: review.findings,
      readBy: reading ? 'model' : 'rules',
    })
  return { block: composeSendBack(app, hook, turn, review) }
}

/** Records what the agent has done since this turn was last sent back. */
function noteProgress(
  app: App,
  hook: HookContext,
  sent: SendBacks,
  { passedAt }: Review,
  steps: number,
): void {
  const { uncheckedAfter, logged } = sent
  if (uncheckedAfter === undefined) return
  const isChecked = passedAt > uncheckedAfter
  if (isChecked) recordActivity(app, hook, { kind: 'checked-after-send-back' })
  if (logged)
    noteWhatFollowed(
      app,
      hook,
      logged,
      isChecked ? 'checked' : steps > uncheckedAfter ? 'worked' : 'answered',
    )
  saveSendBacks(app, hook, {
    ...sent,
    logged: undefined,
    uncheckedAfter: isChecked ? undefined : uncheckedAfter,
  })
}
