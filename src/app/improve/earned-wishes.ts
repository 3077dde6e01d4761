import type { Correction } from '../../core/corrections/correction.ts'
import { groupBy } from '../../core/group-by.ts'
import { earnedBy, type Wish } from '../../core/improve/earned.ts'
import { readFindings } from '../../core/improve/findings.ts'
import { analysisInput, IMPROVE_INSTRUCTIONS } from '../../core/improve/instructions.ts'
import { mayLast } from '../../core/improve/plain-remedies.ts'
import { codeOf, isEnforceable } from '../../core/improve/remedy.ts'
import type { Activity } from '../../core/stats/activity.ts'
import { readActivity } from '../../store/activity-log.ts'
import { readImprovements } from '../../store/improvements.ts'
import { readJudgeState } from '../../store/judge-state.ts'
import type { App } from '../app.ts'
import { callInBackground } from '../background/background-call.ts'
import { spareCalls } from '../background/spare-calls.ts'
import { askModel } from '../judge/ask-model.ts'
import type { Project } from '../projects.ts'
import { lastingFolder } from '../scope.ts'
import { coveredBy } from './coverage.ts'
import { MOST_COMPLAINTS } from './improve.ts'
import { listLearned } from './learned.ts'
import type { ProjectWords } from './project-words.ts'
import { readSafeguards } from './safeguards.ts'

/**
 * The remedies to offer for `fresh` corrections. `stated` are those that their words spell out. A new rule is
 * offered only after a repeat, and a built-in or formerly active one at once.
 */
export async function earnedWishes(
  app: App,
  project: Project,
  words: ProjectWords,
  fresh: readonly Correction[],
  stated: readonly Wish[],
): Promise<Wish[]> {
  const { proposals, setAside } = readImprovements(app.dataDir)
  const codeFor = ({ remedy }: Wish): string => codeOf(remedy, lastingFolder(app, project.folder))
  const fateOf = (wish: Wish): string | undefined =>
    setAside.find(({ code }) => code === codeFor(wish))?.setAside
  const wishes = stated.filter((wish) => wish.remedy.kind === 'built-in' || fateOf(wish) === 'removed')

  const standing = words.all.filter(({ id }) => words.reversedBy(id).length === 0)
  const unread: Correction[][] = []
  let activity: Activity[] | undefined
  for (const repeat of fresh.filter(({ src }) => src === 'live')) {
    const { wishes: spelled, sayings } = earnedBy(
      repeat,
      standing,
      () => (activity ??= readActivity(app.dataDir)),
    )
    wishes.push(...spelled.filter(({ corrections }) => corrections.some(mayLast)))
    if (spelled.length > 0 || !sayings.some(({ durable }) => durable)) continue

    const cites = ({ corrections }: { corrections: string[] }): boolean =>
      sayings.some(({ id }) => corrections.includes(id))
    for (const { remedy } of proposals.filter(cites))
      if (isEnforceable(remedy)) wishes.push({ remedy, corrections: sayings })
    const enforced = listLearned(app, project).filter(({ kind }) => kind !== 'checklist')
    if (![...proposals, ...setAside, ...enforced].some(cites)) unread.push(sayings)
  }
  wishes.push(...(await askForRules(app, project, unread)))

  const wanted = wishes.filter(
    (wish) => fateOf(wish) !== 'dismissed' && !coveredBy(app, project, wish.remedy),
  )
  return [...groupBy(wanted, codeFor).values()].map((same) =>
    same.reduce((joined, { remedy, corrections }) => ({
      remedy: { ...joined.remedy, ...remedy },
      corrections: [...new Set([...corrections, ...joined.corrections])],
    })),
  )
}

/**
 * Asks a model, in one call, about repeats that spell out no rule. Each of `points` is a correction with its
 * repeats.
 */
async function askForRules(app: App, project: Project, points: readonly Correction[][]): Promise<Wish[]> {
  const sayings = [...new Set(points.flat())]
  const [first] = sayings
  const spare = first && spareCalls(app, readJudgeState(app.dataDir))
  const host = first && spare?.hosts.find((each) => spare.maySend(first, each))
  if (!host) return []
  const complaints = sayings
    .filter((correction) => spare?.maySend(correction, host))
    .slice(0, MOST_COMPLAINTS)
    .map((correction) => ({ id: correction.id, correction, isFeedback: false, times: 2 }))
  const input = analysisInput(complaints, readSafeguards(app, project))
  const question = { instructions: IMPROVE_INSTRUCTIONS, input }
  const answer = await callInBackground(app, host, () => askModel(app, host, question), true)
  // Nothing is resolved here, so whatever gives no rule still waits for `otw improve`.
  const findings = answer.ok ? readFindings(answer.text, complaints) : undefined
  return (findings?.ok ? findings.value : []).flatMap(({ remedy, from }) => {
    const cited = points.filter((point) => point.some(({ id }) => from.includes(id)))
    return isEnforceable(remedy) ? { remedy, corrections: cited.flat() } : []
  })
}
