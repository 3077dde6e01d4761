import { columns } from '../../src/cli/columns.ts'
import type { Verdict } from '../../src/core/capture/verdict.ts'
import type { LabelledTurn } from './labelled-turns.ts'

export type JudgedTurn = LabelledTurn & { verdict: Verdict }

export type Outcome = { said: boolean; labelled: boolean }

const SUPPORTED_LANGUAGES = ['en', 'ko']

/** Precision and recall of `correction`, in all and by group, and then of `durable`. */
export function scoreTable(turns: readonly JudgedTurn[]): string[] {
  const corrections = (name: string, some: readonly JudgedTurn[]): string[] =>
    scoreRow(
      name,
      some.map(({ verdict, correction }) => ({ said: verdict.correction, labelled: correction })),
    )
  const grouped = (field: 'language' | 'repository'): string[][] =>
    [...new Set(turns.map((turn) => turn[field]))].sort().map((value) =>
      corrections(
        `${field} ${value}`,
        turns.filter((turn) => turn[field] === value),
      ),
    )
  const supported = turns.filter(({ language }) => SUPPORTED_LANGUAGES.includes(language))
  const durable = turns.flatMap(({ verdict, durable }) =>
    durable === undefined ? [] : { said: verdict.correction && verdict.durable, labelled: durable },
  )
  return columns([
    ['', 'rows', 'precision', 'recall'],
    corrections('all', turns),
    ...(supported.length < turns.length ? [corrections('English and Korean', supported)] : []),
    ...grouped('language'),
    ...grouped('repository'),
    ...(durable.length > 0 ? [scoreRow('durable', durable)] : []),
  ])
}

export function scoreRow(name: string, outcomes: readonly Outcome[]): string[] {
  const said = outcomes.filter(({ said }) => said)
  const labelled = outcomes.filter(({ labelled }) => labelled)
  const right = said.filter(({ labelled }) => labelled).length
  return [name, String(outcomes.length), share(right, said.length), share(right, labelled.length)]
}

export function share(part: number, whole: number): string {
  return whole === 0 ? '-' : `${(part / whole).toFixed(2)} (${part}/${whole})`
}
