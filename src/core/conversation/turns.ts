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
