import { storedFormsOf } from '../../core/capture/exchange-limits.ts'
import { fingerprint } from '../../core/corrections/fingerprint.ts'
import { isLasting } from '../../core/corrections/lasting.ts'
import { type Proposal, proposalOf, withProposed } from '../../core/improve/proposal.ts'
import { saysTheSameAs } from '../../core/report/alike.ts'
import { plainlyRecurring } from '../../core/report/plainly-recurring.ts'
import {
  RECURRING_INSTRUCTIONS,
  type Recurring,
  readRecurring,
  recurringInput,
} from '../../core/report/recurring.ts'
import { messageOf } from '../../core/result.ts'
import { readForgotten } from '../../store/forgotten.ts'
import { changeImprovements } from '../../store/improvements.ts'
import { withStoreLock } from '../../store/lock.ts'
import type { App } from '../app.ts'
import { readProjectWords } from '../improve/project-words.ts'
import { listProposals, listSetAside } from '../improve/proposals.ts'
import { askModel } from '../judge/ask-model.ts'
import type { PastRequest, RequestSearch } from './recurring-plan.ts'

export type RecurringRequests = {
  /** The proposals to remember one that now wait in these projects, those of earlier runs too. */
  proposals: Proposal[]
  calls: number
  problems: string[]
}

export type SearchOptions = {
  signal?: AbortSignal
  /** Record nothing. */
  dryRun?: boolean
  /** The words of corrections that were just found, and may not be stored. */
  corrected?: readonly string[]
}

/** Finds what the user keeps asking for, and proposes to remember it. A call that fails costs only what a model would add. */
export async function findRecurring(
  app: App,
  searches: readonly RequestSearch[],
  { signal, dryRun, corrected = [] }: SearchOptions = {},
): Promise<RecurringRequests> {
  const result: RecurringRequests = { proposals: [], calls: 0, problems: [] }
  const failedHosts = new Set<string>()
  for (const { project, calls, rest } of searches) {
    const found: Recurring<PastRequest>[] = []
    const [unread, read] = [[...rest], new Set<string>()]
    for (const { host, requests } of calls) {
      if (!failedHosts.has(host.name)) {
        result.calls++
        const question = { instructions: RECURRING_INSTRUCTIONS, input: recurringInput(requests), signal }
        const answer = await askModel(app, host, question)
        signal?.throwIfAborted()
        const recurring = answer.ok ? readRecurring(answer.text, requests) : answer
        if (recurring.ok) {
          found.push(...recurring.value)
          for (const { session } of requests) read.add(session)
          continue
        }
        failedHosts.add(host.name)
        result.problems.push(`${host.command} did not look for recurring requests: ${recurring.reason}`)
      }
      unread.push(...requests)
    }
    found.push(...plainlyRecurring(unread))

    const waiting = listProposals(app, project).filter(({ remedy }) => remedy.kind === 'remember')
    const proposals = newProposals(app, project, found, [...corrected, ...quotesIn(waiting)])
    const searched = [...read, ...found.flatMap(({ members }) => members.map(({ id }) => id))]
    try {
      if (!dryRun && searched.length > 0) await record(app, proposals, searched)
      result.proposals.push(...waiting, ...proposals)
    } catch (cause) {
      result.problems.push(`recurring requests were not recorded: ${messageOf(cause)}`)
    }
  }
  return result
}

const quotesIn = (proposals: readonly Proposal[]): string[] =>
  proposals.flatMap(({ remedy }) => (remedy.kind === 'remember' ? remedy.quote : []))

/** Leaves out what the briefing says already, and what the user has turned down or had forgotten. */
function newProposals(
  app: App,
  project: RequestSearch['project'],
  found: readonly Recurring<PastRequest>[],
  alsoKnown: readonly string[],
): Proposal[] {
  if (found.length === 0) return []
  const forgotten = readForgotten(app.dataDir)
  const stored = readProjectWords(app, project).all.filter(isLasting)
  const known = [
    ...alsoKnown,
    ...quotesIn(listSetAside(app, project)),
    ...stored.map((each) => each.point ?? each.quote),
  ]
  return found.flatMap(({ quote, quoted, sessions }) => {
    const fingerprints = [...new Set([quote, ...storedFormsOf(quoted.reply)])].map(fingerprint)
    if (known.some(saysTheSameAs(quote)) || fingerprints.some((each) => forgotten.has(each))) return []
    known.push(quote)
    return proposalOf(
      { kind: 'remember', quote, sessions, host: quoted.host.name, fingerprints },
      { folder: project.folder, at: app.now(), corrections: [] },
    )
  })
}

function record(app: App, proposed: readonly Proposal[], ids: readonly string[]): Promise<void> {
  return withStoreLock(app, () =>
    changeImprovements(app.dataDir, ({ proposals, searched }) => ({
      proposals: withProposed(proposals, proposed),
      searched: [...new Set([...searched, ...ids])],
    })),
  )
}
