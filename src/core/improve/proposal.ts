import { userRuleProblem } from '../guard/user-rule.ts'
import { asFields, asList, asText, asTexts, type Fields } from '../json.ts'
import { codeOf, isLearnedId, type Proposed, type Restore, readStoredRemedy } from './remedy.ts'

export const BACK_TEST_DAYS = 30

/** How often the text of a content rule stands in the project's files. `complete` is false if time ran out. */
export type Presence = { places: number; files: number; complete: boolean }

/** How a remedy would have behaved in the project's recent sessions. */
export type BackTest = {
  sessions: number
  fired: number
  /** The latest few, masked. */
  examples: { at: number; text: string }[]
  /** False if time ran out before the oldest session. */
  complete: boolean
  present?: Presence
}

/** A change that waits for the user's approval. It refers to their corrections by id. */
export type Proposal = {
  code: string
  folder: string
  at: number
  remedy: Proposed
  corrections: string[]
  /** Empty unless the remedy is `Enforceable` and has not been in force before. */
  backTest: BackTest
  /** It no longer waits, and its code still applies it. What was `removed` had been in force. */
  setAside?: 'dismissed' | 'removed'
}

export function proposalOf(
  remedy: Proposed,
  { folder, at, corrections, backTest }: Pick<Proposal, 'folder' | 'at' | 'corrections'> & Partial<Proposal>,
): Proposal {
  return {
    code: codeOf(remedy, folder),
    folder,
    at,
    remedy,
    corrections,
    backTest: backTest ?? { sessions: 0, fired: 0, examples: [], complete: true },
  }
}

/** The code is worked out afresh, so that a code never applies anything but what was shown with it. */
export function readProposal(fields: Fields): Proposal | undefined {
  const remedy = readProposed(asFields(fields.remedy))
  const folder = asText(fields.folder)
  if (!remedy || !folder) return undefined
  const { setAside } = fields
  return {
    ...proposalOf(remedy, {
      folder,
      at: Number(fields.at) || 0,
      corrections: asTexts(fields.corrections),
      backTest: readBackTest(asFields(fields.backTest)),
    }),
    ...((setAside === 'dismissed' || setAside === 'removed') && { setAside }),
  }
}

function readProposed(fields: Fields): Proposed | undefined {
  switch (fields.kind) {
    case 'retire': {
      const items = asList(fields.items)
        .map(asFields)
        .map(({ id, text }) => ({ id: asText(id) ?? '', text: asText(text) ?? '' }))
      const { code, text } = asFields(fields.makesWayFor)
      const makesWayFor = typeof code === 'string' ? { code, text: asText(text) ?? code } : undefined
      return { kind: 'retire', items, makesWayFor }
    }
    case 'remember': {
      const quote = asText(fields.quote)
      const [sessions, host] = [Number(fields.sessions) || 0, asText(fields.host)]
      return quote
        ? { kind: 'remember', quote, sessions, host, fingerprints: asTexts(fields.fingerprints) }
        : undefined
    }
    case 'restore': {
      const rule = fields.rule as Restore['rule']
      return !userRuleProblem(rule) && isLearnedId(rule.id ?? '') ? { kind: 'restore', rule } : undefined
    }
    default: {
      const remedy = readStoredRemedy(fields)
      return remedy.ok && remedy.value.kind !== 'covered' ? remedy.value : undefined
    }
  }
}

function readBackTest({ sessions, fired, examples, complete, present }: Fields): BackTest {
  const { places, files, complete: isCounted } = asFields(present)
  return {
    sessions: Number(sessions) || 0,
    fired: Number(fired) || 0,
    examples: asList(examples)
      .map(asFields)
      .map(({ at, text }) => ({ at: Number(at) || 0, text: asText(text) ?? '' })),
    complete: complete !== false,
    ...(typeof places === 'number' && {
      present: { places, files: Number(files) || 0, complete: isCounted !== false },
    }),
  }
}

/** Adds proposals to those that wait. One that is made again keeps its earlier corrections. */
export function withProposed(waiting: readonly Proposal[], proposed: readonly Proposal[]): Proposal[] {
  const byCode = new Map(waiting.map((proposal) => [proposal.code, proposal]))
  for (const proposal of proposed) {
    const earlier = byCode.get(proposal.code)?.corrections ?? []
    byCode.delete(proposal.code)
    byCode.set(proposal.code, {
      ...proposal,
      corrections: [...new Set([...proposal.corrections, ...earlier])],
    })
  }
  return [...byCode.values()]
}

export const without = (proposals: readonly Proposal[], code: string): Proposal[] =>
  proposals.filter((each) => each.code !== code)
