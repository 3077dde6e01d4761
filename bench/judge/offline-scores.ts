import { columns } from '../../src/cli/columns.ts'
import { prepareExchange } from '../../src/core/capture/exchange-limits.ts'
import { mayObject } from '../../src/core/capture/offline/detect.ts'
import { gatherEvidence } from '../../src/core/capture/offline/evidence.ts'
import { judgePlainRule, statesRule } from '../../src/core/capture/offline/rules.ts'
import { THRESHOLD, WEIGHTS } from '../../src/core/capture/offline/weights.ts'
import type { LabelledTurn } from './labelled-turns.ts'
import { type Outcome, scoreRow, share } from './scores.ts'
import {
  judgeLeftOut,
  LEAST_PEOPLE,
  type Observation,
  SIGNAL_NAMES,
  selectSignals,
} from './select-signals.ts'

const HEADINGS = ['rows', 'precision', 'recall']

/** The two tests for a rule, against the `durable` labels. */
export function ruleTable(turns: readonly LabelledTurn[]): string[] {
  const outcomes = (some: readonly LabelledTurn[], says: (reply: string) => boolean): Outcome[] =>
    some.flatMap(({ exchange, durable }) =>
      durable === undefined ? [] : { said: says(prepareExchange(exchange).reply), labelled: durable },
    )
  const corrections = turns.filter(({ correction }) => correction)
  return columns([
    ['durable', ...HEADINGS],
    scoreRow(
      'plain rule, of all messages',
      outcomes(turns, (reply) => judgePlainRule({ reply }).correction),
    ),
    scoreRow('states a rule, of corrections', outcomes(corrections, statesRule)),
  ])
}

/** For each signal that holds somewhere: how often it marks a correction, and in how many repositories. */
export function signalTable(turns: readonly LabelledTurn[]): string[] {
  const weighed = turns.map((turn) => observe(turn, turn.repository)).filter(({ weighed }) => weighed)
  const rows = SIGNAL_NAMES.flatMap((name) => {
    const holding = weighed.filter(({ signals }) => signals.includes(name))
    const right = holding.filter(({ correction }) => correction)
    const sources = new Set(right.map(({ person }) => person)).size
    return holding.length === 0
      ? []
      : [[name, String(WEIGHTS[name]), share(right.length, holding.length), String(sources)]]
  })
  return columns([['signal', 'weight', 'corrections', 'repositories'], ...rows])
}

/** What the selection scores on people whom it has not seen, and how one made on all differs from what ships. */
export function selectionReport(timelines: readonly (readonly LabelledTurn[])[]): string[] {
  if (timelines.length <= LEAST_PEOPLE) {
    return [`Leaving one person out takes at least ${LEAST_PEOPLE + 1} timelines.`]
  }
  const observations = timelines.flatMap((turns, index) => turns.map((turn) => observe(turn, String(index))))
  const judged = judgeLeftOut(observations).map((each) => ({ ...each, labelled: each.correction }))
  const { weights, threshold } = selectSignals(observations)
  const changes = SIGNAL_NAMES.filter((name) => weights.get(name) !== WEIGHTS[name]).map(
    (name) => `  ${name}: ${weights.get(name) ?? 'delete'}`,
  )
  if (threshold !== THRESHOLD) changes.push(`  threshold: ${threshold}`)
  return [
    ...columns([
      ['selected without', ...HEADINGS],
      ...timelines.map((turns, index) =>
        scoreRow(
          turns[0]?.repository ?? '',
          judged.filter(({ person }) => person === String(index)),
        ),
      ),
      scoreRow('each in turn, pooled', judged),
    ]),
    '',
    changes.length === 0
      ? 'A selection made on all of them gives the weights that ship.'
      : 'A selection made on all of them would change weights.ts:',
    ...changes,
  ]
}

function observe(turn: LabelledTurn, person: string): Observation {
  const exchange = prepareExchange(turn.exchange)
  return {
    person,
    correction: turn.correction,
    weighed: mayObject(exchange),
    plainRule: judgePlainRule(exchange).correction,
    signals: gatherEvidence(exchange).signals.map(({ name }) => name),
  }
}
