import type { Entry } from './entry.ts'

/** A Stop send-back, a message typed mid-turn and a typed rejection all belong to the running turn. */
export function startsTurn(entry: Entry): boolean {
  return entry.kind === 'machine-prompt' || (entry.kind === 'typed' && !entry.midTurn)
}

/** Each turn begins with its prompt, except a first one whose start was not read. */
export function* turnsIn(entries: Iterable<Entry>): Generator<Entry[]> {
  let turn: Entry[] = []
  for (const entry of entries) {
    if (startsTurn(entry) && turn.length > 0) {
      yield turn
      turn = []
    }
    turn.push(entry)
  }
  if (turn.length > 0) yield turn
}

/** A turn, and the entries of the interrupted turns that came directly before it. */
export type ResumedTurn = { entries: Entry[]; interrupted: Entry[] }

export function* resumedTurnsIn(all: Iterable<Entry>): Generator<ResumedTurn> {
  let interrupted: Entry[] = []
  for (const entries of turnsIn(all)) {
    yield { entries, interrupted }
    const last = entries.filter(showsHowTurnEnded).at(-1)
    // A turn in which the agent did nothing, such as a command to the host, changes nothing.
    if (last) interrupted = last.kind === 'interrupt' ? [...interrupted, ...entries] : []
  }
}

/** A turn was interrupted if the last such entry is the interruption. */
export function showsHowTurnEnded(entry: Entry): boolean {
  return (
    entry.kind === 'interrupt' || entry.kind === 'said' || (entry.kind === 'step' && !entry.step.bySubagent)
  )
}
