import { readCorrection } from '../corrections/correction.ts'
import { isQuotable } from '../corrections/quotable.ts'
import { userRuleProblem } from '../guard/user-rule.ts'
import { asFields, asText, type Fields, isFields, parseFields } from '../json.ts'
import type { Result } from '../result.ts'
import { type Item, idOf, kindOf } from './item.ts'
import { readProjectName } from './project-name.ts'

/* A snapshot is JSON Lines: a header, and then one `[key, item]` a line. */

const FORMAT = 'otw-sync'
const VERSION = 1

export type SnapshotHeader = {
  /** The machine's name, for the user. */
  name: string
  /** By that machine's clock. It is only ever shown. */
  at: number
  /** Random. A machine that finds one which it did not write shares its id with a copy of itself. */
  revision: string
  /** It stands for a machine that was dropped, where the target refuses to delete. */
  dropped?: true
}

export type Snapshot = SnapshotHeader & { items: [string, Item][] }

export type Checksum = (text: string) => string

export function snapshotBody(items: Iterable<[string, Item]>): string {
  return Array.from(items, (entry) => JSON.stringify(entry)).join('\n')
}

export function snapshotText(header: SnapshotHeader, body: string, checksum: Checksum): string {
  return `${JSON.stringify({ format: FORMAT, v: VERSION, ...header, checksum: checksum(body) })}\n${body}\n`
}

/** All of a snapshot or nothing. The reason completes "the snapshot …". */
export function readSnapshot(text: string, checksum: Checksum): Result<Snapshot> {
  const [first, ...lines] = text.split(/[\r\n]+/).flatMap((line) => line.trim() || [])
  if (first === undefined) return { ok: false, reason: 'is empty' }
  const header = parseFields(first)
  if (header?.format === FORMAT && Number(header.v) > VERSION)
    return { ok: false, reason: 'is in a newer format; update otw on this machine' }
  const damaged = { ok: false, reason: 'is half written, damaged or edited' } as const
  if (header?.format !== FORMAT || header.checksum !== checksum(lines.join('\n'))) return damaged
  const items = lines.map(readEntry)
  if (!items.every((entry) => entry !== undefined)) return damaged
  return {
    ok: true,
    value: {
      name: asText(header.name) ?? 'unnamed',
      at: Number(header.at) || 0,
      revision: asText(header.revision) ?? '',
      dropped: header.dropped === true || undefined,
      items,
    },
  }
}

function readEntry(line: string): [string, Item] | undefined {
  try {
    const [key, item] = JSON.parse(line)
    return typeof key === 'string' && isItem(item) ? [key, item] : undefined
  } catch {
    return undefined
  }
}

function isItem(item: unknown): item is Item {
  const { life, deleted, value } = asFields(item)
  return Number.isInteger(life) && (deleted === true || (deleted === undefined && isFields(value)))
}

const ANY_PROJECT = `cwd:${'0'.repeat(64)}`

/** Whether this version can store an item. A later one may send rules that would make the settings invalid here. */
export function isUsable(key: string, { project, ...value }: Fields): boolean {
  const isPlaced = readProjectName(project) !== undefined
  switch (kindOf(key)) {
    case 'correction': {
      const correction = readCorrection({ ...value, id: idOf(key), project: ANY_PROJECT })
      return isPlaced && correction !== undefined && isQuotable(correction, value)
    }
    case 'rule': {
      const { match, ...rest } = value
      const rule = { ...asFields(match), ...rest, id: idOf(key) }
      return (isPlaced || project === undefined) && userRuleProblem(rule) === undefined
    }
    case 'check':
      return isPlaced && asText(value.command) !== undefined
    default:
      return true
  }
}
