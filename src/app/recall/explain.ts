import { readMessage } from '../../core/conversation/authorship.ts'
import { countOf, type Entry } from '../../core/recall/catalogue.ts'
import { excerptOf } from '../../core/recall/excerpt.ts'
import { markKey } from '../../core/recall/keys.ts'
import { recallInNewSession } from '../../core/recall/new-session.ts'
import type { Reason } from '../../core/recall/pick.ts'
import type { Match } from '../../core/recall/rank.ts'
import type { Quote } from '../../core/recall/reversals.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import type { Project } from '../../store/project.ts'
import type { App } from '../app.ts'
import { consult } from './consult.ts'
import { countLeftOut, describeLeftOut, type LeftOut } from './nearby.ts'

const MOST_MISSES = 5

export type ExplainedQuote = {
  id: string
  /** Whole, with secrets masked. */
  quote: string
  /** The part that the agent reads. */
  excerpt: string
  about: string
  at: number
  times: number
  reversed?: true
  reverses?: true
}

export type ExplainedMatch = ExplainedQuote & { score: number; matched: string[] }

export type Explanation = {
  picks: ExplainedMatch[]
  standing: ExplainedQuote[]
  nearMisses: (ExplainedMatch & { reason: Reason })[]
  /** What the prompt hook would add, exactly. */
  block: string
  /** How many different corrections were searched. */
  searched: number
  leftOut: LeftOut
  /** Sentences for the user: why nothing can be recalled, or what is left out. */
  notes: string[]
}

/** What a new session in this project would be shown for a prompt, and why. Writes nothing. */
export async function explainRecall(app: App, project: Project, prompt: string): Promise<Explanation> {
  const nothing = (...notes: string[]): Explanation => ({
    picks: [],
    standing: [],
    nearMisses: [],
    block: '',
    searched: 0,
    leftOut: { inRepository: 0, inParents: 0 },
    notes,
  })
  if (app.configProblem) return nothing(`Recall is off until this is fixed: ${app.configProblem}`)
  if (!app.settings.recall) return nothing('Recall is off: the setting recall is false.')
  const message = readMessage(prompt)
  if (message.from === 'machine')
    return nothing('This reads as a message from a machine, and those get no recall.')

  function described({ correction, times, reversed, reverses }: Quote): ExplainedQuote {
    const { id, quote, about, at } = correction
    const excerpt = excerptOf(correction, app.settings.quoteLength)
    return {
      id,
      quote: maskSecrets(quote),
      excerpt,
      about: maskSecrets(about),
      at,
      times,
      reversed,
      reverses,
    }
  }
  const scored = (entry: Entry, match: Match): ExplainedMatch => ({
    ...described(entry),
    score: Math.round(match.score * 1000) / 1000,
    matched: match.words(),
  })

  const explanation = await consult(app, project, 'command', (view, catalogue): Explanation => {
    const { picks, standing, misses, block } = recallInNewSession(view, message.text, app.settings)
    const leftOut = countLeftOut(app, project, catalogue)
    return {
      picks: picks.map((pick) => scored(pick, pick.match)),
      standing: standing.map(described),
      nearMisses: misses
        .slice(0, MOST_MISSES)
        .map(({ entry, match, reason }) => ({ ...scored(entry, match), reason })),
      block,
      searched: countOf(view.lists(markKey('searchable'))),
      leftOut,
      notes: describeLeftOut(app, leftOut),
    }
  })
  return explanation ?? nothing()
}
