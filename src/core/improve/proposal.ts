import { asFields, asList, asText, asTexts, type Fields } from '../json.ts'
import { codeOf, type Enforceable, isEnforceable, readRemedy } from './remedy.ts'

export const BACK_TEST_DAYS = 30

/** How a remedy would have behaved in the project's recent sessions. */
export type BackTest = {
  sessions: number
  fired: number
  /** The latest few, masked. */
  examples: { at: number; text: string }[]
  /** False if time ran out before the oldest session. */
  complete: boolean
}

/** A remedy that waits for the user's word. It refers to their corrections by id. */
export type Proposal = {
  code: string
  folder: string
  at: number
  remedy: Enforceable
  corrections: string[]
  backTest: BackTest
}

/** The code is worked out afresh, so that a code never applies anything but what was shown with it. */
export function readProposal(fields: Fields): Proposal | undefined {
  const remedy = readRemedy(fields.remedy)
  const folder = asText(fields.folder)
  if (!remedy.ok || !isEnforceable(remedy.value) || !folder) return undefined
  const { sessions, fired, examples, complete } = asFields(fields.backTest)
  return {
    code: codeOf(remedy.value, folder),
    folder,
    at: Number(fields.at) || 0,
    remedy: remedy.value,
    corrections: asTexts(fields.corrections),
    backTest: {
      sessions: Number(sessions) || 0,
      fired: Number(fired) || 0,
      examples: asList(examples)
        .map(asFields)
        .map(({ at, text }) => ({ at: Number(at) || 0, text: asText(text) ?? '' })),
      complete: complete !== false,
    },
  }
}
