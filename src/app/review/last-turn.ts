import { finishedTurnOf } from '../../core/review/finished-turn.ts'
import { isPlainlyFine } from '../../core/review/plainly-fine.ts'
import type { Reply, Stop } from '../../hosts/host.ts'
import { isWithin } from '../../store/project.ts'
import { readRequiredChecks } from '../../store/required-checks.ts'
import type { App } from '../app.ts'
import type { Visit } from '../session/hook-context.ts'

/** Reads the end of the transcript, and loads the shell parser only if the turn leaves a doubt. */
export async function reviewLastTurn(app: App, visit: Visit, stop: Stop): Promise<Reply> {
  const { entries, complete } = visit.host.transcript?.readLastTurn(visit.transcript ?? '') ?? { entries: [] }
  const [first] = entries
  if (!first) return {}
  const turn = { ...finishedTurnOf(entries, visit.folder), message: stop.message, hasGaps: !complete }
  const required = readRequiredChecks(app.home).filter(({ folder }) =>
    isWithin(visit.project?.folder ?? '', folder),
  )
  const isOrdinary = app.settings.review.mode === 'evidence' && !stop.continued && required.length === 0
  if (isOrdinary && isPlainlyFine(turn)) return {}
  const { decideOnTurn } = await import('./decide.ts')
  return decideOnTurn(app, visit, {
    turn,
    required,
    name: visit.turn ?? `${first.id} ${first.at}`,
    continued: stop.continued,
  })
}
