import { asFields, asList } from '../core/json.ts'
import type { ReviewFinding } from '../core/review/finding.ts'
import { appendToLog, readLog } from './bounded-log.ts'
import { dataFile } from './data-files.ts'

/** `checked`: a check passed. `worked`: it ran or edited more, and no check passed. `answered`: only its message changed. */
export type FollowedBy = 'checked' | 'worked' | 'answered'

export type SendBack = {
  id: string
  at: number
  host: string
  project?: string
  folder?: string
  /** The start of the agent's message, masked. */
  message: string
  findings: (Pick<ReviewFinding, 'id' | 'severity'> & { text: string })[]
  readBy: 'model' | 'rules'
  /** Absent until the agent has stopped again. */
  followedBy?: FollowedBy
}

const MAX_BYTES = 256 * 1024

const logFile = (dataDir: string): string => dataFile(dataDir, 'send-backs.jsonl')

/** Hooks only append, so what the agent did after a send-back is logged as a separate line. */
export function logSendBack(
  dataDir: string,
  entry: SendBack | Pick<SendBack, 'id' | 'project' | 'followedBy'>,
): void {
  appendToLog(logFile(dataDir), entry, MAX_BYTES)
}

/** Newest first. */
export function readSendBackLog(dataDir: string): SendBack[] {
  const byId = new Map<unknown, object>()
  for (const line of readLog(logFile(dataDir))) byId.set(line.id, { ...byId.get(line.id), ...line })
  return [...byId.values()].filter(isSendBack).reverse()
}

function isSendBack(entry: object): entry is SendBack {
  const { at, message, findings } = asFields(entry)
  const texts = [
    message,
    ...asList(findings).flatMap((each) => [asFields(each).text, asFields(each).severity]),
  ]
  return typeof at === 'number' && Array.isArray(findings) && texts.every((text) => typeof text === 'string')
}
