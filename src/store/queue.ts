import { join } from 'node:path'
import type { Failures } from '../core/capture/back-off.ts'
import type { Exchange } from '../core/conversation/exchange.ts'
import type { TranscriptRange } from '../core/conversation/transcript-range.ts'
import { asFields, type Fields } from '../core/json.ts'
import { dataFile } from './data-files.ts'
import { listFolder, readFields, removeFile } from './files.ts'
import { uniqueName } from './processes.ts'
import type { Project } from './project.ts'
import { replaceFile } from './write-file.ts'

type Origin = { host: string; sessionId: string; project: Project; at: number }

/** A typed message that waits for the judge. With a `stretch` of transcript, the agent's part is still to be read from it. */
export type QueuedExchange = Origin & {
  exchange: Exchange
  stretch?: TranscriptRange
  failures?: Failures
  /** The id under which it has been saved as a guess meanwhile. */
  guess?: string
}

/** A turn in which a person may have typed a reason into a rejection. */
export type QueuedScan = Origin & { request: string; stretch: TranscriptRange; exchange?: undefined }

export type QueueItem = QueuedExchange | QueuedScan

export const MAX_QUEUE_LENGTH = 5000

export const queueFolder = (dataDir: string): string => dataFile(dataDir, 'queue')

/** Oldest first. */
export function queuedNames(dataDir: string): string[] {
  return listFolder(queueFolder(dataDir))
    .filter((name) => name.endsWith('.json'))
    .sort()
}

/** One file per item, so hooks need no lock. `key` tells apart items of the same millisecond. */
export function enqueue(dataDir: string, item: QueueItem, key = uniqueName()): void {
  writeQueued(dataDir, `${String(item.at).padStart(15, '0')}-${key}.json`, item)
}

export function writeQueued(dataDir: string, name: string, item: QueueItem): void {
  replaceFile(join(queueFolder(dataDir), name), JSON.stringify(item))
}

/** Undefined if the item is gone or damaged. */
export function readQueued(dataDir: string, name: string): QueueItem | undefined {
  const fields = readFields(join(queueFolder(dataDir), name))
  return fields && isQueueItem(fields) ? fields : undefined
}

export function dequeue(dataDir: string, name: string): void {
  removeFile(join(queueFolder(dataDir), name))
}

function isQueueItem(fields: Fields): fields is QueueItem {
  const { request, answer, reply } = asFields(fields.exchange)
  const texts = fields.exchange ? [request, answer, reply] : [fields.request, asFields(fields.stretch).file]
  const { key, folder } = asFields(fields.project)
  return [fields.host, key, folder, ...texts].every((text) => typeof text === 'string')
}
