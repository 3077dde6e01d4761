import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import { listFolder } from './files.ts'

export type DataFile = {
  /** `user`: theirs to keep and edit. `state`: what happened, and what waits. `derived`: made again if deleted. */
  kind: 'user' | 'state' | 'derived'
  /** It can hold the user's words, so `forget` has to look in it. */
  words?: true
  /** `forget --all` leaves it. */
  kept?: true
}

/** Everything that otw keeps in the data folder. A log also has an older half, such as `activity.1.jsonl`. */
export const DATA_FILES = {
  'corrections.jsonl': { kind: 'user', words: true },
  'feedback.jsonl': { kind: 'user', words: true },
  'improvements.json': { kind: 'user', words: true },
  'required-checks.json': { kind: 'user', words: true },
  'config.json': { kind: 'user', words: true, kept: true },
  'guard.json': { kind: 'user', words: true, kept: true },
  'forgotten.txt': { kind: 'user' },
  'team.json': { kind: 'user' },
  'sync.json': { kind: 'state', kept: true },
  /** `forget --all` empties it instead, or the next sync would fetch everything again. */
  'sync-ledger.json': { kind: 'state', words: true, kept: true },
  'team-told': { kind: 'state' },
  queue: { kind: 'state', words: true },
  sessions: { kind: 'state', words: true },
  notices: { kind: 'state', words: true },
  'guard-log.jsonl': { kind: 'state', words: true },
  'send-backs.jsonl': { kind: 'state', words: true },
  /** The log of version 0.3. */
  'log.jsonl': { kind: 'state', words: true },
  places: { kind: 'state' },
  allowances: { kind: 'state' },
  'activity.jsonl': { kind: 'state' },
  'last-fault.json': { kind: 'state' },
  'judge.json': { kind: 'state', kept: true },
  locks: { kind: 'state', kept: true },
  marketplace: { kind: 'state', kept: true },
  '.capture-generation': { kind: 'state', kept: true },
  'verdicts.jsonl': { kind: 'derived', words: true },
  'team-cache': { kind: 'derived', words: true },
  /** It is there only while a sync through git runs, or after one was killed. */
  'sync-git': { kind: 'derived', words: true },
  'index.bin': { kind: 'derived' },
  'code-cache': { kind: 'derived' },
  'models-HOST.json': { kind: 'derived', kept: true },
} as const satisfies Record<string, DataFile>

export type DataFileName = keyof typeof DATA_FILES

export type FileWithWords = {
  [Name in DataFileName]: (typeof DATA_FILES)[Name] extends { words: true } ? Name : never
}[DataFileName]

export const dataFile = (dataDir: string, name: DataFileName): string => join(dataDir, name)

export type DataEntry = { name: string; path: string; isLink: boolean; file?: DataFile }

/** What is in the data folder now. `file` is absent for something that is not ours, such as a backup. */
export function dataEntries(dataDir: string): DataEntry[] {
  const table: Record<string, DataFile | undefined> = DATA_FILES
  return listFolder(dataDir)
    .filter((name) => name !== '.DS_Store')
    .map((name) => {
      const path = join(dataDir, name)
      const listed = name.replace(/\.1\.jsonl$/, '.jsonl').replace(/^models-\w+/, 'models-HOST')
      const file = name.endsWith('.tmp')
        ? { kind: 'derived' as const }
        : Object.hasOwn(table, listed)
          ? table[listed]
          : undefined
      return {
        name,
        path,
        file,
        isLink: lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === true,
      }
    })
}

/** Copies that a file-sync service or an editor has made of the user's files. Their words are not in use. */
export function strayCopies(dataDir: string): string[] {
  const stems = Object.entries(DATA_FILES).flatMap(([name, { kind }]) =>
    kind === 'user' ? name.replace(/\..*/, '') : [],
  )
  return dataEntries(dataDir)
    .filter(({ name, file }) => !file && stems.some((stem) => name.startsWith(stem)))
    .filter(({ name }) => /conflict|충돌|\.(?:jsonl?|txt)$/i.test(name))
    .map(({ path }) => path)
}
