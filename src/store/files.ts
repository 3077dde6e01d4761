import {
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname } from 'node:path'
import { type Fields, parseFields } from '../core/json.ts'

const PRIVATE_FOLDER = 0o700
const PRIVATE_FILE = 0o600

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

function ensureFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: PRIVATE_FOLDER })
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

/**
 * Readers see the old content or the new, never a part. With `flush`, that also holds after a power cut.
 * The temporary file is `<path>.<pid>.tmp`, so the leftovers of a killed process can be recognised.
 */
export function replaceFile(path: string, content: string | Uint8Array, { flush = false } = {}): void {
  const temporary = `${path}.${process.pid}.tmp`
  const descriptor = openCreating(temporary, 'w')
  try {
    try {
      writeFileSync(descriptor, content)
      if (flush) fsyncSync(descriptor)
    } finally {
      closeSync(descriptor)
    }
    renamePatiently(temporary, path)
  } catch (cause) {
    removeFile(temporary)
    throw cause
  }
}

/** Windows refuses to replace a file for as long as a hook or a virus scanner has it open. */
function renamePatiently(from: string, to: string, tries = 40): void {
  try {
    renameSync(from, to)
  } catch (cause) {
    const isBusy =
      process.platform === 'win32' && ['EPERM', 'EBUSY', 'EACCES'].includes(errorCode(cause) ?? '')
    if (!isBusy || tries === 0) throw cause
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 25)
    renamePatiently(from, to, tries - 1)
  }
}

/** True for exactly one of several processes that try at the same time. */
export function createOnce(path: string): boolean {
  try {
    closeSync(openCreating(path, 'wx'))
    return true
  } catch (cause) {
    if (errorCode(cause) === 'EEXIST') return false
    throw cause
  }
}

/** Appends one line, on a line of its own even after a torn one. Returns the file's size before. */
export function appendLine(path: string, line: string): number {
  const descriptor = openCreating(path, 'a+')
  try {
    const { size } = fstatSync(descriptor)
    const last = new Uint8Array([0x0a])
    if (size > 0) readSync(descriptor, last, 0, 1, size - 1)
    writeFileSync(descriptor, `${last[0] === 0x0a ? '' : '\n'}${line}\n`)
    return size
  } finally {
    closeSync(descriptor)
  }
}

function openCreating(path: string, flags: string): number {
  const descriptor = unlessMissing(() => openSync(path, flags, PRIVATE_FILE))
  if (descriptor !== undefined) return descriptor
  ensureFolder(dirname(path))
  return openSync(path, flags, PRIVATE_FILE)
}
