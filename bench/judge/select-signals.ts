import { TURN_SIGNALS } from '../../src/core/capture/offline/turn-signals.ts'
import { type SignalName, WEIGHTS } from '../../src/core/capture/offline/weights.ts'

/** A labelled message as the offline detector sees it. */
export type Observation = {
  person: string
  correction: boolean
  /** False where signals are not weighed: a routine reply, or a session's first message. */
  weighed: boolean
  /** A plainly stated rule is taken whatever its signals weigh. */
  plainRule: boolean
  signals: readonly SignalName[]
}

/** A signal that is not in `weights` is deleted. */
export type Selection = { weights: Map<SignalName, number>; threshold: number }

export const SIGNAL_NAMES = Object.keys(WEIGHTS) as SignalName[]

// What each signal weighs before any data is seen. The shipped weights cannot serve, because they were fitted
// on everyone, the person left out included.
const OUTRIGHT_WEIGHT = 23
const HINT_WEIGHT = 5

/** These say in so many words that the agent did wrong. Most are too rare for the data to move them far. */
const OUTRIGHT: readonly SignalName[] = [
  'points to what was already said',
  'doubts that the work was checked',
  'says it was misunderstood',
  'says it did more or less than asked',
  'tells it to stop asking',
  'finds it slow',
  'states a lasting rule',
  'blames the agent',
  'asks why it did that',
  'says the fault remains',
  'calls it wrong',
  'refuses and says little else',
]

const LOG_ODDS_PER_POINT = 0.1
/** How hard a weight is pulled back to where it started: about as hard as 15 messages pull. */
const PULL = 3
const ROUNDS = 300

const LEAST_WEIGHT = 5
export const LEAST_PEOPLE = 3
/** A little over the 0.25 that is wanted of people whom the selection has not seen. */
const LEAST_RECALL = 0.27

function isTaken({ weighed, plainRule, signals }: Observation, selection: Selection): boolean {
  return plainRule || (weighed && sumOf(signals, selection.weights) >= selection.threshold)
}

/**
 * Weighs the signals by logistic regression, deletes those that add little or are a habit of one or two
 * people, weighs the rest again, and takes the highest threshold that keeps enough recall.
 */
export function selectSignals(observations: readonly Observation[]): Selection {
  const weighed = observations.filter(({ weighed }) => weighed)
  const supported = (name: SignalName): boolean => {
    const holding = weighed.filter(({ signals }) => signals.includes(name))
    const people = new Set(holding.filter(({ correction }) => correction).map(({ person }) => person))
    return !isWordedHint(name) || holding.length === 0 || people.size >= LEAST_PEOPLE
  }
  const candidates = SIGNAL_NAMES.filter(supported)
  const carrying = [...fit(weighed, candidates)].filter(([, weight]) => Math.abs(weight) >= LEAST_WEIGHT)
  const weights = fit(
    weighed,
    carrying.map(([name]) => name),
  )

  const corrections = observations.filter(({ correction }) => correction)
  const found = (threshold: number): number =>
    corrections.filter((each) => isTaken(each, { weights, threshold })).length
  let threshold = Math.max(1, ...corrections.map(({ signals }) => sumOf(signals, weights)))
  while (threshold > 1 && found(threshold) < LEAST_RECALL * corrections.length) threshold--
  return { weights, threshold }
}

/** Each person's messages, as judged by a selection that was made on the other people's alone. */
export function judgeLeftOut(observations: readonly Observation[]): (Observation & { said: boolean })[] {
  return [...new Set(observations.map(({ person }) => person))].flatMap((person) => {
    const selection = selectSignals(observations.filter((each) => each.person !== person))
    return observations
      .filter((each) => each.person === person)
      .map((each) => ({ ...each, said: isTaken(each, selection) }))
  })
}

function startingWeight(name: SignalName): number {
  return OUTRIGHT.includes(name) ? OUTRIGHT_WEIGHT : Math.sign(WEIGHTS[name]) * HINT_WEIGHT
}

/** Only a wording can be one person's habit. A turn signal that few show depends on their host's settings. */
function isWordedHint(name: SignalName): boolean {
  return startingWeight(name) === HINT_WEIGHT && !TURN_SIGNALS.some((signal) => signal.name === name)
}

function sumOf(signals: readonly SignalName[], weights: ReadonlyMap<SignalName, number>): number {
  return signals.reduce((sum, name) => sum + (weights.get(name) ?? 0), 0)
}

/** Coordinate descent. A weight may fall to 0 but never changes sign. */
function fit(observations: readonly Observation[], names: readonly SignalName[]): Map<SignalName, number> {
  const rows = observations.map(({ signals, correction }) => ({
    signals,
    label: Number(correction),
    logOdds: 0,
  }))
  const errorOf = (some: typeof rows): number =>
    some.reduce((sum, { logOdds, label }) => sum + 1 / (1 + Math.exp(-logOdds)) - label, 0)
  const shift = (some: typeof rows, by: number): void => {
    for (const row of some) row.logOdds += by
  }
  const terms = names.map((name) => ({
    name,
    start: startingWeight(name) * LOG_ODDS_PER_POINT,
    value: 0,
    holding: rows.filter(({ signals }) => signals.includes(name)),
  }))
  // The logistic curve is never steeper than 1/4, so steps of this size cannot overshoot.
  for (let round = 0; round < ROUNDS; round++) {
    shift(rows, -errorOf(rows) / (rows.length / 4))
    for (const term of terms) {
      const { value, start, holding } = term
      const next = value - (errorOf(holding) + PULL * (value - start)) / (holding.length / 4 + PULL)
      term.value = next * start > 0 ? next : 0
      shift(holding, term.value - value)
    }
  }
  return new Map(terms.map(({ name, value }) => [name, Math.round(value / LOG_ODDS_PER_POINT)]))
}
