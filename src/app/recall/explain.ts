import { estimateTokens } from '../../core/recall/briefing-text.ts'
import { excerptOf } from '../../core/recall/excerpt.ts'
import { facetKey } from '../../core/recall/keys.ts'
import { recallInNewSession } from '../../core/recall/new-session.ts'
import type { Reason } from '../../core/recall/pick.ts'
import type { Match } from '../../core/recall/rank.ts'
import type { Quote } from '../../core/recall/reversals.ts'
import { countOf, type IndexEntry } from '../../core/recall/search-index.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import { readMessageOfAnyHost } from '../../hosts/registry.ts'
import type { Project } from '../../store/project.ts'
import type { App } from '../app.ts'
import { readTeam } from '../share/team.ts'
import { countLeftOut, describeLeftOut, type LeftOut } from './nearby.ts'
import { queryWithTeam } from './with-team.ts'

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
  pinned?: true
  reversed?: true
  reverses?: true
  /** The author of a shared correction, which has no date. */
  teammate?: string
}

export type ExplainedMatch = ExplainedQuote & { score: number; matched: string[] }

export type ExplainedBriefing = {
  /** What a new context is given, exactly. */
  text: string
  characters: number
  /** An estimate. */
  tokens: number
  /** The setting `briefingLength`. */
  limit: number
  quotes: (ExplainedQuote & { oneTask?: true })[]
  /** The first of the durable corrections that did not fit, pinned ones first. Search still finds them. */
  didNotFit: ExplainedQuote[]
  didNotFitCount: number
}

export type Explanation = {
  briefing: ExplainedBriefing
  /** What search finds for the prompt, whether or not the briefing holds it. */
  picks: ExplainedMatch[]
  standing: ExplainedQuote[]
  nearMisses: (ExplainedMatch & { reason: Reason })[]
  /** The picks as the prompt hook words them. */
  block: string
  /** What the prompt hook would add after the briefing, exactly. */
  added: string
  /** How many different corrections were searched. */
  searched: number
  leftOut: LeftOut
  /** Sentences for the user: why nothing can be recalled, or what is left out. */
  notes: string[]
}

/** What a new session in this project would be shown for a prompt, and why. Stores nothing. */
export function explainRecall(app: App, project: Project, prompt: string): Explanation {
  const limit = app.settings.briefingLength
  const nothing = (...notes: string[]): Explanation => ({
    briefing: { text: '', characters: 0, tokens: 0, limit, quotes: [], didNotFit: [], didNotFitCount: 0 },
    picks: [],
    standing: [],
    nearMisses: [],
    block: '',
    added: '',
    searched: 0,
    leftOut: { inRepository: 0, inParents: 0 },
    notes,
  })
  if (app.configProblem) return nothing(`Recall is off until this is fixed: ${app.configProblem}`)
  if (!app.settings.recall) return nothing('Recall is off: the setting recall is false.')
  const message = readMessageOfAnyHost(prompt)
  if (message.from === 'machine')
    return nothing('This reads as a message from a machine, and those get no recall.')

  function described({ correction, times, reversed, reverses, teammate }: Quote): ExplainedQuote {
    const { id, quote, about, at } = correction
    const excerpt = excerptOf(correction, app.settings.quoteLength)
    return {
      id,
      quote: maskSecrets(quote),
      excerpt,
      about: maskSecrets(about),
      at,
      times,
      pinned: correction.pinned || undefined,
      reversed,
      reverses,
      teammate,
    }
  }
  const scored = (entry: IndexEntry, match: Match): ExplainedMatch => ({
    ...described(entry),
    score: Math.round(match.score * 1000) / 1000,
    matched: match.words(),
  })

  const sources = { project, team: readTeam(app, project.folder) }
  const explanation = queryWithTeam(
    app,
    sources,
    'command',
    (view, { searchIndex, subfolder, team }): Explanation => {
      const { picks, standing, misses, block, briefing, added } = recallInNewSession(
        view,
        message.text,
        app.settings,
        subfolder,
        team,
      )
      const leftOut = countLeftOut(app, project, searchIndex)
      return {
        briefing: {
          text: briefing.text,
          characters: briefing.text.length,
          tokens: estimateTokens(briefing.text),
          limit,
          quotes: briefing.lines.map((line) => ({
            ...described(line),
            oneTask: line.section === 'one-task' || undefined,
          })),
          didNotFit: briefing.unfit.map(described),
          didNotFitCount: briefing.unfitCount,
        },
        added,
        picks: picks.map((pick) => scored(pick, pick.match)),
        standing: standing.map(described),
        nearMisses: misses
          .slice(0, MOST_MISSES)
          .map(({ entry, match, reason }) => ({ ...scored(entry, match), reason })),
        block,
        searched: countOf(view.lists(facetKey('searchable'))) + (team?.entries.length ?? 0),
        leftOut,
        notes: describeLeftOut(app, leftOut),
      }
    },
  )
  return explanation ?? nothing()
}

/** A prompt without words searches for nothing. */
export function explainBriefing(app: App, project: Project): ExplainedBriefing {
  return explainRecall(app, project, '.').briefing
}
