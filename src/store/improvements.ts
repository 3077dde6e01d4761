import { type Proposal, readProposal } from '../core/improve/proposal.ts'
import { asFields, asList, asTexts, type Fields, parseFields } from '../core/json.ts'
import { decodeText } from '../core/text/encoding.ts'
import { dataFile } from './data-files.ts'
import { readUserBytes } from './user-file.ts'
import { replaceFile } from './write-file.ts'

export type Improvements = {
  /** The ids of the corrections that need no further analysis. */
  analysed: string[]
  /** Those that wait, oldest first. */
  proposals: Proposal[]
  /** Applied proposals for built-in rules, since `guard.enable` has no place for their corrections. */
  switchedOn: Proposal[]
  /** What was dismissed or removed, and can be brought back. */
  setAside: Proposal[]
  /** Hashes of the sessions that a model has searched for recurring requests, and of the messages found. */
  searched: string[]
}

const MAX_IDS = 20_000
const MAX_PROPOSALS = 200

const improvementsFile = (dataDir: string): string => dataFile(dataDir, 'improvements.json')

/** A damaged file reads as empty: all that is in force lives elsewhere. */
function readFile(dataDir: string): Fields {
  const bytes = readUserBytes(improvementsFile(dataDir))
  return parseFields((bytes && decodeText(bytes)) ?? '') ?? {}
}

/** Version 0.4 drops from `proposals` what it cannot read, and keeps other fields. So the rest go into `newerProposals`. */
function isOfVersion04({ remedy }: Proposal): boolean {
  return remedy.kind === 'rule' ? !remedy.content : remedy.kind === 'built-in' || remedy.kind === 'check'
}

const readProposals = (list: unknown): Proposal[] =>
  asList(list).flatMap((each) => readProposal(asFields(each)) ?? [])

export function readImprovements(dataDir: string): Improvements {
  const file = readFile(dataDir)
  const proposals = [file.proposals, file.newerProposals].flatMap(readProposals).sort((a, b) => a.at - b.at)
  return {
    analysed: asTexts(file.analysed),
    proposals,
    switchedOn: readProposals(file.switchedOn),
    setAside: readProposals(file.setAside).filter(
      ({ code }) => !proposals.some((each) => each.code === code),
    ),
    searched: asTexts(file.searched),
  }
}

/** The caller holds the store lock. The oldest go first when a list is full. */
export function changeImprovements(
  dataDir: string,
  change: (current: Improvements) => Partial<Improvements>,
): void {
  const current = readImprovements(dataDir)
  const next = { ...current, ...change(current) }
  if (JSON.stringify(next) === JSON.stringify(current)) return
  const proposals = next.proposals.slice(-MAX_PROPOSALS)
  const bounded = {
    analysed: next.analysed.slice(-MAX_IDS),
    proposals: proposals.filter(isOfVersion04),
    newerProposals: proposals.filter((proposal) => !isOfVersion04(proposal)),
    switchedOn: next.switchedOn,
    setAside: next.setAside.slice(-MAX_PROPOSALS),
    searched: next.searched.slice(-MAX_IDS),
  }
  replaceFile(improvementsFile(dataDir), `${JSON.stringify({ v: 1, ...readFile(dataDir), ...bounded })}\n`, {
    flush: true,
  })
}
