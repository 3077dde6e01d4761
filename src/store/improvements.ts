import { type Proposal, readProposal } from '../core/improve/proposal.ts'
import { asFields, asList, asTexts, type Fields, parseFields } from '../core/json.ts'
import { decodeText } from '../core/text/encoding.ts'
import { dataFile } from './data-files.ts'
import { readUserBytes } from './user-file.ts'
import { replaceFile } from './write-file.ts'

export type Improvements = {
  /** The ids of the corrections that need no further analysis. */
  analysed: string[]
  proposals: Proposal[]
  /** Applied proposals for built-in rules, since `guard.enable` has no place for their corrections. */
  switchedOn: Proposal[]
}

const MAX_ANALYSED = 20_000
const MAX_PROPOSALS = 200

const improvementsFile = (dataDir: string): string => dataFile(dataDir, 'improvements.json')

/** A damaged file reads as empty: all that is in force lives elsewhere. */
function readFile(dataDir: string): Fields {
  const bytes = readUserBytes(improvementsFile(dataDir))
  return parseFields((bytes && decodeText(bytes)) ?? '') ?? {}
}

export function readImprovements(dataDir: string): Improvements {
  const { analysed, proposals, switchedOn } = readFile(dataDir)
  const read = (list: unknown): Proposal[] =>
    asList(list).flatMap((each) => readProposal(asFields(each)) ?? [])
  return { analysed: asTexts(analysed), proposals: read(proposals), switchedOn: read(switchedOn) }
}

/** The caller holds the store lock. The oldest go first when a list is full. */
export function changeImprovements(
  dataDir: string,
  change: (current: Improvements) => Partial<Improvements>,
): void {
  const current = readImprovements(dataDir)
  const next = { ...current, ...change(current) }
  if (JSON.stringify(next) === JSON.stringify(current)) return
  const bounded = {
    ...next,
    analysed: next.analysed.slice(-MAX_ANALYSED),
    proposals: next.proposals.slice(-MAX_PROPOSALS),
  }
  replaceFile(improvementsFile(dataDir), `${JSON.stringify({ v: 1, ...readFile(dataDir), ...bounded })}\n`, {
    flush: true,
  })
}

/** The corrections for which a built-in rule was switched on. */
export function correctionsBehind(dataDir: string, ruleId: string): string[] {
  const { switchedOn } = readImprovements(dataDir)
  return switchedOn.flatMap(({ remedy, corrections }) =>
    remedy.kind === 'built-in' && remedy.id === ruleId ? corrections : [],
  )
}
