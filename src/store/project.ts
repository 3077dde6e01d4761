import { realpathSync } from 'node:fs'
import { join, posix, win32 } from 'node:path'
import { sha256Hex } from '../core/text/hash.ts'

export type Project = { key: string; folder: string }

const WINDOWS_PATH = /^(?:[a-z]:[\\/]|\\\\)/i

/** Undefined for a path that names no folder for certain. Such a session gets no capture or recall. */
export function projectAt(path: string): Project | undefined {
  const folder = canonicalFolder(path)
  if (folder === undefined) return undefined
  // The key is the one that version 0.3 stored, so its records stay attached to their projects.
  return { folder, key: keyOf(comparablePath(folder)) }
}

const keyOf = (path: string): string => `cwd:${sha256Hex(path)}`

/** Every key that a folder's records can have. Earlier versions took an accented name as it came, composed or not. */
export function keysOfProject({ key, folder }: Project): string[] {
  return isAscii(folder) ? [key] : [...new Set([key, keyOf(comparablePath(folder).normalize('NFD'))])]
}

const isAscii = (text: string): boolean => Buffer.byteLength(text) === text.length

export function canonicalFolder(path: string): string | undefined {
  const isWindows = WINDOWS_PATH.test(path)
  const style = isWindows ? win32 : posix
  if (path.includes('\0') || !style.isAbsolute(path)) return undefined
  const normal = style.normalize(path)
  const real = isWindows === (process.platform === 'win32') ? resolveLinks(normal) : normal
  return real.length > style.parse(real).root.length && real.endsWith(style.sep) ? real.slice(0, -1) : real
}

/** Whether `folder` is `parent` or lies below it. Both are canonical. */
export function isWithin(folder: string, parent: string): boolean {
  const { sep } = WINDOWS_PATH.test(parent) ? win32 : posix
  const prefix = comparablePath(parent.endsWith(sep) ? parent : parent + sep)
  return comparablePath(folder + sep).startsWith(prefix)
}

function comparablePath(path: string): string {
  // macOS gives one Korean or accented name in two forms, depending on who asks.
  const composed = isAscii(path) ? path : path.normalize('NFC')
  return WINDOWS_PATH.test(path) ? composed.toLowerCase() : composed
}

function resolveLinks(path: string): string {
  try {
    return realpathSync(path)
  } catch {
    return path
  }
}

/** Where `folder` is once `from` has been renamed to `to`. Undefined if it lies elsewhere, or is there already. */
export function afterRename(folder: string, from: Project, to: Project): string | undefined {
  const isThere = isWithin(to.folder, from.folder) && isWithin(folder, to.folder)
  return isWithin(folder, from.folder) && !isThere
    ? join(to.folder, folder.slice(from.folder.length))
    : undefined
}
