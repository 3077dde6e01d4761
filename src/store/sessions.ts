import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { asText } from '../core/json.ts'
import { dataFile } from './data-files.ts'
import { isRealFolder, listFolder, modifiedAt, readFields, removeTree, takeFile } from './files.ts'
import { createOnce, replaceFile } from './write-file.ts'

/** `agent` names a subagent. It shares its parent's session, but has a context of its own. */
export type Conversation = { host: { name: string }; session: string; agent?: string }

/**
 * A small piece of state that hooks pass to later hooks. Each has a file of its own, so hooks that
 * run side by side do not overwrite each other. One that lasts for a `context` describes what the
 * model can still see, and ends with a compaction.
 */
export type SessionState<T extends object> = { name: string; lasts: 'session' | 'context' | 'turn'; empty: T }

export const sessionsFolder = (dataDir: string): string => dataFile(dataDir, 'sessions')

/** Past this many, the worker removes the oldest. */
export const MAX_SESSIONS = 300

/** Each starts with its host's name. The `.json` files beside them are those of version 0.3. */
export function sessionNames(dataDir: string): string[] {
  return listFolder(sessionsFolder(dataDir)).filter((name) => !name.includes('.'))
}

const fileName = (id: string): string => id.replace(/[^\w-]/g, '_').slice(0, 100)

function sessionFolder(dataDir: string, { host, session }: Conversation): string {
  return join(sessionsFolder(dataDir), `${host.name}-${fileName(session)}`)
}

function folderFor(
  dataDir: string,
  conversation: Conversation,
  lasts: SessionState<object>['lasts'],
): string {
  const folder = sessionFolder(dataDir, conversation)
  return lasts === 'session' ? folder : join(folder, `${lasts}-${fileName(conversation.agent ?? 'main')}`)
}

export function readState<T extends object>(
  dataDir: string,
  conversation: Conversation,
  slot: SessionState<T>,
): T {
  return {
    ...slot.empty,
    ...readFields(join(folderFor(dataDir, conversation, slot.lasts), `${slot.name}.json`)),
  }
}

/** A slot that lasts for a session, of every session. */
export function readStateOfAll<T extends object>(dataDir: string, slot: SessionState<T>): T[] {
  return sessionNames(dataDir).map((name) => ({
    ...slot.empty,
    ...readFields(join(sessionsFolder(dataDir), name, `${slot.name}.json`)),
  }))
}

const MOST_SESSIONS_SEARCHED = 20

/** A slot that lasts for a session, from the host's latest session in which it is `wanted`. Never throws. */
export function readStateOfLatest<T extends object>(
  dataDir: string,
  host: Conversation['host'],
  slot: SessionState<T>,
  wanted: (value: T) => boolean,
): T | undefined {
  try {
    return sessionNames(dataDir)
      .filter((name) => name.startsWith(`${host.name}-`))
      .map((name) => ({
        folder: join(sessionsFolder(dataDir), name),
        at: modifiedAt(join(sessionsFolder(dataDir), name)),
      }))
      .sort((a, b) => b.at - a.at)
      .slice(0, MOST_SESSIONS_SEARCHED)
      .map(({ folder }): T => ({ ...slot.empty, ...readFields(join(folder, `${slot.name}.json`)) }))
      .find(wanted)
  } catch {
    // The commands that need the data folder say what is wrong with it.
    return undefined
  }
}

export function writeState<T extends object>(
  dataDir: string,
  conversation: Conversation,
  slot: SessionState<T>,
  value: T,
): void {
  replaceFile(join(folderFor(dataDir, conversation, slot.lasts), `${slot.name}.json`), JSON.stringify(value))
}

/** True the first time that it is asked for `name`, even among hooks that run side by side. */
export function firstTime(
  dataDir: string,
  conversation: Conversation,
  lasts: SessionState<object>['lasts'],
  name: string,
): boolean {
  const marker = join(folderFor(dataDir, conversation, lasts), `${fileName(name)}.once`)
  return !existsSync(marker) && createOnce(marker)
}

const HELD = 'held-'

const heldFile = (dataDir: string, conversation: Conversation, key: string): string =>
  join(folderFor(dataDir, conversation, 'turn'), `${HELD}${key}.json`)

/** Keeps a text for a later hook of the same turn. */
export function holdText(dataDir: string, conversation: Conversation, key: string, text: string): void {
  replaceFile(heldFile(dataDir, conversation, key), JSON.stringify({ text }))
}

export function takeHeldText(dataDir: string, conversation: Conversation, key: string): string | undefined {
  const file = heldFile(dataDir, conversation, key)
  const text = existsSync(file) ? asText(readFields(file)?.text) : undefined
  return text && takeFile(file) ? text : undefined
}

/** Every held text, for `forget`. One stays behind when its call is refused and the turn is cut short. */
export function heldFiles(dataDir: string): string[] {
  return sessionNames(dataDir).flatMap((name) => {
    const folder = join(sessionsFolder(dataDir), name, 'turn-main')
    const names = isRealFolder(folder) ? listFolder(folder) : []
    return names.filter((file) => file.startsWith(HELD)).map((file) => join(folder, file))
  })
}

/** Drops all that lasts only for the context or the turn that has ended. */
export function dropState(dataDir: string, conversation: Conversation, ended: 'context' | 'turn'): void {
  const folder = folderFor(dataDir, conversation, ended)
  if (existsSync(folder)) removeTree(folder)
}
