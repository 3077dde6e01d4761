import {
  chownSync,
  closeSync,
  existsSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname } from 'node:path'
import { errorCode, removeFile, statOf, unlessMissing } from './files.ts'
import { pidSpace } from './processes.ts'

/* Every write keeps a file's owner, mode and links. What root creates belongs to the owner of its folder. */

const PRIVATE_FOLDER = 0o700
const PRIVATE_FILE = 0o600

/** The content, or a function that writes it piece by piece. */
type Content = string | Uint8Array | ((descriptor: number) => void)

type Replacing = {
  /** Flush to disk, so that the file is also whole after a power cut. */
  flush?: boolean
  /** For a file that does not exist yet. */
  mode?: number
  /** Asked at the last moment. False leaves the file as it is. */
  isStillWanted?(): boolean
}

/** Readers see the old content or the new, never a part. Returns whether the file was replaced. */
export function replaceFile(path: string, content: Content, options: Replacing = {}): boolean {
  const { flush = false, mode = PRIVATE_FILE, isStillWanted } = options
  const before = statOf(path)
  const target = before ? (unlessMissing(() => realpathSync.native(path)) ?? path) : path
  const temporary = `${target}.${process.pid}-${pidSpace()}.tmp`
  const descriptor = openCreating(temporary, 'w', mode)
  let isOnlyWholeCopy = false
  try {
    let mayRename: boolean
    try {
      if (typeof content === 'function') content(descriptor)
      else writeFileSync(descriptor, content)
      mayRename = !before || takesPlaceOf(descriptor, before)
      if (flush) fsyncSync(descriptor)
    } finally {
      closeSync(descriptor)
    }
    if (isStillWanted?.() === false) return false
    if (mayRename) renamePatiently(temporary, target)
    else {
      isOnlyWholeCopy = true
      overwrite(target, readFileSync(temporary))
      isOnlyWholeCopy = false
    }
    return true
  } finally {
    if (!isOnlyWholeCopy && existsSync(temporary)) removeFile(temporary)
  }
}

/** Gives the new file the old one's owner and mode. False if renaming it would lose the owner or a hard link. */
function takesPlaceOf(descriptor: number, { uid, gid, mode, nlink }: Stats): boolean {
  const own = fstatSync(descriptor)
  try {
    if (own.uid !== uid || own.gid !== gid) fchownSync(descriptor, uid, gid)
    if (own.mode !== mode) fchmodSync(descriptor, mode)
    return nlink <= 1
  } catch {
    return false
  }
}

function overwrite(path: string, bytes: Uint8Array): void {
  const descriptor = openSync(path, 'r+')
  try {
    writeFileSync(descriptor, bytes)
    ftruncateSync(descriptor, bytes.length)
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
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
  const descriptor = statOf(path) ? openSync(path, 'a+', PRIVATE_FILE) : openCreating(path, 'a+')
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

const CAUSES: Record<string, string> = {
  EEXIST: 'it exists already',
  ENOENT: 'its folder does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
}

/** Writes a file that the user named. A slip of the hand must not cost them one that is there. */
export function writeNewFile(
  path: string,
  pieces: Iterable<string>,
  { replace = false, mode = 0o666 } = {},
): void {
  try {
    const descriptor = openSync(path, replace ? 'w' : 'wx', mode)
    try {
      if (!replace) giveToFolderOwner(path)
      for (const piece of pieces) writeFileSync(descriptor, piece)
    } finally {
      closeSync(descriptor)
    }
  } catch (cause) {
    const known = CAUSES[errorCode(cause) ?? '']
    throw known ? new Error(`cannot write ${path}: ${known}; name another file`) : cause
  }
}

function openCreating(path: string, flags: string, mode = PRIVATE_FILE): number {
  let descriptor = unlessMissing(() => openSync(path, flags, mode))
  if (descriptor === undefined) {
    // A folder that others may read, such as one in a repository, holds files that they may read.
    makeFolder(dirname(path), mode === PRIVATE_FILE ? PRIVATE_FOLDER : 0o777)
    descriptor = openSync(path, flags, mode)
  }
  giveToFolderOwner(path)
  return descriptor
}

function makeFolder(path: string, mode = PRIVATE_FOLDER): void {
  const first = mkdirSync(path, { recursive: true, mode })
  const made: string[] = []
  for (let folder = path; first && folder.length >= first.length; folder = dirname(folder))
    made.unshift(folder)
  for (const folder of made) giveToFolderOwner(folder)
}

/** One command under `sudo` would otherwise leave files that the user's own hooks cannot open. */
function giveToFolderOwner(path: string): void {
  if (process.geteuid?.() !== 0) return
  try {
    const { uid, gid } = statSync(dirname(path))
    if (uid !== 0) chownSync(path, uid, gid)
  } catch {
    // Some mounts have one fixed owner.
  }
}
