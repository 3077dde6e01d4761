import { statSync } from 'node:fs'
import { maskedHead } from '../../core/capture/exchange-limits.ts'
import { type ResumedTurn, resumedTurnsIn } from '../../core/conversation/turns.ts'
import { UsageError } from '../../core/result.ts'
import { describeFinding } from '../../core/review/describe-finding.ts'
import type { ReviewFinding } from '../../core/review/finding.ts'
import { finishedTurnOf } from '../../core/review/finished-turn.ts'
import type { RequiredCheck } from '../../core/review/required-check.ts'
import { reviewTurn } from '../../core/review/review-turn.ts'
import { HOSTS } from '../../hosts/registry.ts'
import { isWithin } from '../../store/project.ts'
import type { App } from '../app.ts'
import { earliestTime, type HistoryScope } from '../history/find-transcripts.ts'
import { readHistory } from '../history/read-history.ts'
import { listRequiredChecks } from './required-checks.ts'

export type ReplayedTurn = {
  file: string
  at: number
  /** The start of what the user asked for, masked. */
  request: string
  sentBack: boolean
  findings: (Pick<ReviewFinding, 'id' | 'severity'> & { text: string })[]
}

type Source = { file: string; folder?: string; required: RequiredCheck[] }

const REQUEST_LENGTH = 120

/** Every turn of these files, whoever started the session. */
export function replayFiles(app: App, files: readonly string[]): ReplayedTurn[] {
  return files.flatMap((file) => {
    const stats = statSync(file, { throwIfNoEntry: false })
    if (!stats?.isFile())
      throw new UsageError(`${file} is not a file; name a transcript, or none for recent sessions`)
    // Neither host's reader finds anything in the other's records.
    for (const transcripts of HOSTS.flatMap(({ transcript }) => transcript ?? [])) {
      const { entries, session } = transcripts.read(file, { steps: true, headless: true })
      const turns: ReplayedTurn[] = []
      let required: RequiredCheck[] | undefined
      for (const turn of resumedTurnsIn(entries)) {
        // The session's folder is known once its first entries have been read.
        required ??= listRequiredChecks(app, session.folder ?? '')
        turns.push(replay(app, turn, { file, folder: session.folder, required }))
      }
      if (turns.length > 0) return turns
    }
    return []
  })
}

/** The turns of the user's own sessions, in `folder` and below it if one is given. */
export function replayHistory(app: App, scope: HistoryScope & { folder?: string }): ReplayedTurn[] {
  const since = earliestTime(app, scope)
  const turns: ReplayedTurn[] = []
  for (const { file, project, entries, isRepeat } of readHistory(app, scope, { steps: true }).sessions) {
    if (scope.folder && !(project && isWithin(project.folder, scope.folder))) continue
    const required = listRequiredChecks(app, project?.folder ?? '')
    for (const turn of resumedTurnsIn(entries)) {
      const [first] = turn.entries
      if (first && first.at >= since && !isRepeat(first))
        turns.push(replay(app, turn, { file, folder: project?.folder, required }))
    }
  }
  return turns
}

function replay(
  { settings }: App,
  { entries, interrupted }: ResumedTurn,
  { file, folder, required }: Source,
): ReplayedTurn {
  const turn = finishedTurnOf(entries, folder, interrupted)
  // Someone who has switched the review off may want to see what it would do.
  const mode = settings.review.mode === 'always' && turn.message ? 'always' : 'evidence'
  const { findings } = reviewTurn(turn, { ...settings.review, mode }, required)
  return {
    file,
    at: entries[0]?.at ?? 0,
    request: maskedHead(turn.request ?? '', REQUEST_LENGTH),
    sentBack: findings.length > 0,
    findings: findings.map((finding) => ({
      id: finding.id,
      severity: finding.severity,
      text: describeFinding(finding, 'en'),
    })),
  }
}
