import type { Entry } from '../conversation/entry.ts'
import type { FinishedTurn } from './review-turn.ts'

/** The entries of one turn, as the review takes them. A turn that was cut short has no message. */
export function finishedTurnOf(entries: readonly Entry[], folder: string | undefined): FinishedTurn {
  let said: string[] = []
  for (const entry of entries) {
    if (entry.kind === 'said') said.push(entry.text)
    else if (entry.kind !== 'compaction' && !(entry.kind === 'step' && entry.step.bySubagent)) said = []
  }
  return {
    request: entries.flatMap((entry) => (entry.kind === 'typed' ? entry.text : [])).join('\n'),
    steps: entries.flatMap((entry) => (entry.kind === 'step' ? entry.step : [])),
    message: said.join('\n'),
    folder,
  }
}
