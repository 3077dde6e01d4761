import type { Correction } from '../../core/corrections/correction.ts'
import { type ChangesOfMind, changesOfMind } from '../../core/improve/change-of-mind.ts'
import { type SourceQuote, sourceQuote } from '../../core/improve/complaint.ts'
import { readStore } from '../../store/corrections-file.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'
import { scopeOf } from '../scope.ts'

/** The corrections that hold in a project, global ones among them, and which of them were taken back. */
export type ProjectWords = ChangesOfMind & {
  all: Correction[]
  /** Those of `ids` that hold here. */
  named(ids: readonly string[]): Correction[]
  /** Also finds words of other projects, for which a built-in rule may have been switched on. */
  quotes(ids: readonly string[]): SourceQuote[]
}

export function readProjectWords(app: App, project: Project): ProjectWords {
  const { holds } = scopeOf(app, project)
  const { corrections } = readStore(app.dataDir)
  const all = corrections.filter((correction) => correction.global || holds(correction))
  return {
    ...changesOfMind(all),
    all,
    named: (ids) => all.filter(({ id }) => ids.includes(id)),
    quotes: (ids) => ids.flatMap((id) => corrections.find((each) => each.id === id) ?? []).map(sourceQuote),
  }
}
