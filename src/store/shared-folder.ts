import { existsSync, lstatSync, readFileSync, realpathSync } from 'node:fs'
import { dirname, isAbsolute, join } from 'node:path'
import { messageOf, type Result } from '../core/result.ts'
import { readSharedFile, type SharedCorrection } from '../core/share/shared-correction.ts'
import { decodeText } from '../core/text/encoding.ts'
import { shortId } from '../core/text/short-id.ts'
import { isRealFolder, listFolder, unlessMissing } from './files.ts'
import { replaceFile } from './write-file.ts'

/* The `.otw` folder at the top of a work tree. No link in it is ever followed. */

export const MAX_SHARED_FILES = 200
export const MAX_SHARED_KIBIBYTES = 16

export type Homes = { dataDir: string; userHome: string }

export type SharedFile = { name: string; path: string; shared: Result<SharedCorrection> }

/** Where it is or would be. Undefined outside a repository. Two stats at a repository's top. */
function sharedFolderFor(folder: string): string | undefined {
  if (!isAbsolute(folder)) return undefined
  if (existsSync(join(folder, '.git'))) return join(folder, '.otw')
  return dirname(folder) === folder ? undefined : sharedFolderFor(dirname(folder))
}

/** In a home folder under git, `.otw` is the data folder. */
function isDataFolder(path: string, { dataDir, userHome }: Homes): boolean {
  const real = (folder: string): string => unlessMissing(() => realpathSync.native(folder)) ?? folder
  return real(dirname(path)) === real(userHome) || real(path) === real(dataDir)
}

export function findSharedFolder(homes: Homes, folder: string): string | undefined {
  const path = sharedFolderFor(folder)
  return path && isRealFolder(path) && !isDataFolder(path, homes) ? path : undefined
}

/** The folder to write into, which may not exist yet. */
export function requireSharedFolder(homes: Homes, folder: string): string {
  const path = sharedFolderFor(folder)
  if (!path || isDataFolder(path, homes))
    throw new Error(
      `${folder} is not in a project's git repository, and that is where corrections are shared`,
    )
  if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new Error(`${path} is a link or a file, which otw does not use; remove it`)
  return path
}

export function sharedNames(sharedFolder: string): string[] {
  return listFolder(sharedFolder)
    .filter((name) => name.endsWith('.json') && !name.startsWith('.'))
    .sort()
}

/** Changes when any shared file does. It costs a stat for each, and reads none. */
export function sharedSignature(sharedFolder: string): string {
  let stamps = ''
  for (const name of sharedNames(sharedFolder).slice(0, MAX_SHARED_FILES)) {
    const stats = lstatSync(`${sharedFolder}/${name}`, { throwIfNoEntry: false })
    stamps += `${name} ${stats?.ino} ${stats?.size} ${stats?.ctimeMs}\n`
  }
  return shortId(stamps)
}

export function readSharedFiles(sharedFolder: string): SharedFile[] {
  return sharedNames(sharedFolder)
    .slice(0, MAX_SHARED_FILES)
    .map((name) => ({ name, path: join(sharedFolder, name), shared: read(join(sharedFolder, name)) }))
}

function read(path: string): Result<SharedCorrection> {
  try {
    const stats = lstatSync(path)
    if (!stats.isFile()) return { ok: false, reason: 'is a link or a folder, and not a file' }
    if (stats.size > MAX_SHARED_KIBIBYTES * 1024)
      return { ok: false, reason: `is larger than ${MAX_SHARED_KIBIBYTES} KiB` }
    const text = decodeText(readFileSync(path))
    return text === undefined
      ? { ok: false, reason: 'is not Unicode text; save it as UTF-8' }
      : readSharedFile(text)
  } catch (cause) {
    return { ok: false, reason: `cannot be read: ${messageOf(cause)}` }
  }
}

export function writeSharedFile(path: string, text: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })?.isFile() === false)
    throw new Error(`${path} is a link or a folder; remove it`)
  replaceFile(path, text, { mode: 0o666 })
}
