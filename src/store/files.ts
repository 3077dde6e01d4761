import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  type Stats,
  statSync,
  unlinkSync,
} from 'node:fs'
import { type Fields, parseFields } from '../core/json.ts'

export function errorCode(cause: unknown): string | undefined {
  return (cause as NodeJS.ErrnoException | undefined)?.code
}

/** Undefined when the path does not exist, also when another process has just removed it. */
export function unlessMissing<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (cause) {
    if (errorCode(cause) === 'ENOENT' || errorCode(cause) === 'ENOTDIR') return undefined
    throw cause
  }
}

/** Undefined when nothing is there. A link whose target is away is an error: the file exists, and cannot be reached. */
export function statOf(path: string): Stats | undefined {
  const own = unlessMissing(() => lstatSync(path, { throwIfNoEntry: false }))
  if (!own?.isSymbolicLink()) return own
  const target = unlessMissing(() => statSync(path))
  if (!target) throw new Error(`${path} is a link to ${readlinkSync(path)}, which is not there`)
  return target
}

export function modifiedAt(path: string): number {
  return lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
}

export function isRealFolder(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isDirectory() === true
}

export function removeTree(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 5 })
}

export function listFolder(path: string): string[] {
  return unlessMissing(() => readdirSync(path)) ?? []
}

export function removeFile(path: string): void {
  unlessMissing(() => unlinkSync(path))
}

/** Removes a file. True for exactly one of several processes that try at the same time. */
export function takeFile(path: string): boolean {
  const removed = unlessMissing(() => {
    unlinkSync(path)
    return true
  })
  return removed === true
}

/** For small files of our own that can be lost without harm: a damaged one reads as absent. */
export function readFields(path: string): Fields | undefined {
  // Asking first is cheaper than the exception, and most of a hook's files are absent.
  if (!existsSync(path)) return undefined
  return parseFields(unlessMissing(() => readFileSync(path, 'utf8')) ?? '')
}

/** For another program's file, which may be absent, unreadable or being written. */
export function textOrEmpty(path: string): string {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'utf8') : ''
  } catch {
    return ''
  }
}
