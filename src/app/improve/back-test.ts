import { maskedHead } from '../../core/capture/exchange-limits.ts'
import { turnsIn } from '../../core/conversation/turns.ts'
import { imaginedSurroundings } from '../../core/guard/imagined.ts'
import { type Firing, firingsIn } from '../../core/improve/firings.ts'
import { BACK_TEST_DAYS, type BackTest } from '../../core/improve/proposal.ts'
import { type Enforceable, ruleOf } from '../../core/improve/remedy.ts'
import { shorten, tidy } from '../../core/text/clip.ts'
import type { App } from '../app.ts'
import { appliesIn } from '../guard/rule-scope.ts'
import { earliestTime } from '../history/find-transcripts.ts'
import { readHistory } from '../history/read-history.ts'
import type { Project } from '../projects.ts'
import { countPresent } from './presence.ts'

const EXAMPLES = 3
const EXAMPLE_LENGTH = 100

/** Tries the remedies on the project's recent sessions, and those on content on its files too, within `patience` milliseconds. */
export function backTest(
  app: App,
  project: Project,
  remedies: readonly Enforceable[],
  patience: number,
): Map<Enforceable, BackTest> {
  if (remedies.length === 0) return new Map()
  const scope = { days: BACK_TEST_DAYS, newestFirst: true }
  const since = earliestTime(app, scope)
  const deadline = app.now() + patience
  const onContent = remedies.flatMap((remedy) => (remedy.kind === 'rule' && remedy.content ? remedy : []))
  const counts = countPresent(app, project, onContent.map(ruleOf), deadline - patience / 2)
  const presence = new Map<Enforceable, BackTest['present']>(
    onContent.map((remedy, index) => [remedy, counts[index]]),
  )
  const tallies = remedies.map((remedy) => ({ remedy, fired: 0, examples: [] as Firing[] }))
  const sessions = new Set<string>()

  function readsToTheEnd(): boolean {
    for (const session of readHistory(app, scope, { steps: true }).sessions) {
      if (app.now() >= deadline) return false
      if (!session.project || !appliesIn(app, { folder: project.folder }, session.project.folder)) continue
      const around = imaginedSurroundings(session.project.folder, app.userHome)
      for (const turn of turnsIn(session.entries)) {
        if (app.now() >= deadline) return false
        const [first] = turn
        if (!first || first.at < since || session.isRepeat(first)) continue
        sessions.add(session.file)
        for (const tally of tallies) {
          const firings = firingsIn(turn, tally.remedy, around)
          tally.fired += firings.length
          tally.examples = [...firings.reverse(), ...tally.examples]
            .sort((a, b) => b.at - a.at)
            .slice(0, EXAMPLES)
        }
      }
    }
    return true
  }

  const complete = readsToTheEnd()
  return new Map(
    tallies.map(({ remedy, fired, examples }) => [
      remedy,
      {
        sessions: sessions.size,
        fired,
        examples: examples.map(shown),
        complete,
        present: presence.get(remedy),
      },
    ]),
  )
}

function shown({ at, text }: Firing): Firing {
  return { at, text: shorten(tidy(maskedHead(text, 4 * EXAMPLE_LENGTH)), EXAMPLE_LENGTH) }
}
