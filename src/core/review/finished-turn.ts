import type { Entry, Step } from '../conversation/entry.ts'

export type FinishedTurn = {
  /** What the user asked for. */
  request?: string
  steps: readonly Step[]
  /** The agent's final message. */
  message: string
  /** The project's folder. */
  folder?: string
  /** Part of the record is damaged or out of reach, so a check may have run unseen. */
  hasGaps?: boolean
  /** The work that the user interrupted just before this turn. No review has seen it. */
  interrupted?: { request: string; steps: readonly Step[] }
}

const requestIn = (entries: readonly Entry[]): string =>
  entries.flatMap((entry) => (entry.kind === 'typed' ? entry.text : [])).join('\n')

const stepsIn = (entries: readonly Entry[]): Step[] =>
  entries.flatMap((entry) => (entry.kind === 'step' ? entry.step : []))

/** The entries of one turn, as the review takes them. A turn that was cut short has no message. */
export function finishedTurnOf(
  entries: readonly Entry[],
  folder: string | undefined,
  interrupted: readonly Entry[] = [],
): FinishedTurn {
  let said: string[] = []
  for (const entry of entries) {
    if (entry.kind === 'said') said.push(entry.text)
    else if (entry.kind !== 'compaction' && !(entry.kind === 'step' && entry.step.bySubagent)) said = []
  }
  const turn = { request: requestIn(entries), steps: stepsIn(entries), message: said.join('\n'), folder }
  if (interrupted.length === 0) return turn
  // A call that had no result when the user stopped the turn is not running any more.
  const steps = stepsIn(interrupted).map(
    (step): Step => (step.outcome === 'running' ? { ...step, outcome: 'refused' } : step),
  )
  return { ...turn, interrupted: { request: requestIn(interrupted), steps } }
}

/** What the user asked for, in this turn and in the interrupted one before it. */
export function wholeRequest({ request = '', interrupted }: FinishedTurn): string {
  return interrupted ? `${interrupted.request}\n${request}` : request
}
