import { statSync } from 'node:fs'
import { maskedHead } from '../../core/capture/exchange-limits.ts'
import { type ResumedTurn, resumedTurnsIn } from '../../core/conversation/turns.ts'
import { UsageError } from '../../core/result.ts'
import { factsOf } from '../../core/review/facts.ts'
import { finishedTurnOf } from '../../core/review/finished-turn.ts'
import type { RequiredCheck } from '../../core/review/required-check.ts'
import { reviewFacts } from '../../core/review/review-turn.ts'
import type { Host } from '../../hosts/host.ts'
import { HOSTS } from '../../hosts/registry.ts'
import { isWithin } from '../../store/project.ts'
import type { SendBack } from '../../store/send-back-log.ts'
import type { App } from '../app.ts'
import { earliestTime, type HistoryScope } from '../history/find-transcripts.ts'
import { readHistory } from '../history/read-history.ts'
import { askReader } from './ask-reader.ts'
import { listRequiredChecks } from './required-checks.ts'
import { describeFindings } from './send-back-log.ts'

export type ReplayedTurn = {
  file: string
  at: number
  /** The start of what the user asked for, masked. */
  request: string
  sentBack: boolean
  findings: SendBack['findings']
}

/** Each call of the reader costs the user, so past turns are read by the rules unless they ask. */
type Manner = { withReader?: boolean }

type Source = Manner & { host: Host; file: string; folder?: string; required: RequiredCheck[] }

const REQUEST_LENGTH = 120

/** Every turn of these files, whoever started the session. */
export async function replayFiles(
  app: App,
  files: readonly string[],
  manner: Manner,
): Promise<ReplayedTurn[]> {
  const turns: ReplayedTurn[] = []
  for (const file of files) {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile())
      throw new UsageError(`${file} is not a file; name a transcript, or none for recent sessions`)
    // No host's reader finds anything in another's records.
    for (const host of HOSTS) {
      if (!host.transcript) continue
      const { entries, session } = host.transcript.read(file, { steps: true, headless: true })
      let required: RequiredCheck[] | undefined
      for (const turn of resumedTurnsIn(entries)) {
        // The session's folder is known once its first entries have been read.
        required ??= listRequiredChecks(app, session.folder ?? '')
        turns.push(await replay(app, turn, { ...manner, host, file, folder: session.folder, required }))
      }
      if (required) break
    }
  }
  return turns
}

/** The turns of the user's own sessions, in `folder` and below it if one is given. */
export async function replayHistory(
  app: App,
  scope: HistoryScope & Manner & { folder?: string },
): Promise<ReplayedTurn[]> {
  const { withReader } = scope
  const since = earliestTime(app, scope)
  const turns: ReplayedTurn[] = []
  for (const { host, file, project, entries, isRepeat } of readHistory(app, scope, { steps: true })
    .sessions) {
    if (scope.folder && !(project && isWithin(project.folder, scope.folder))) continue
    const required = listRequiredChecks(app, project?.folder ?? '')
    for (const turn of resumedTurnsIn(entries)) {
      const [first] = turn.entries
      if (first && first.at >= since && !isRepeat(first))
        turns.push(await replay(app, turn, { withReader, host, file, folder: project?.folder, required }))
    }
  }
  return turns
}

async function replay(
  app: App,
  { entries, interrupted }: ResumedTurn,
  source: Source,
): Promise<ReplayedTurn> {
  const { review } = app.settings
  const turn = finishedTurnOf(entries, source.folder, interrupted)
  // Someone who has switched the review off may want to see what it would do.
  const mode = review.mode === 'always' && turn.message ? 'always' : 'evidence'
  const facts = factsOf(turn, { ...review, mode }, source.required)
  const reading = source.withReader ? await askReader(app, source.host, facts) : undefined
  const { findings } = reviewFacts(facts, { reading })
  return {
    file: source.file,
    at: entries[0]?.at ?? 0,
    request: maskedHead(turn.request ?? '', REQUEST_LENGTH),
    sentBack: findings.length > 0,
    findings: describeFindings(findings),
  }
}
