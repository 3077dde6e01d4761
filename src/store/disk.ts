import { lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs'
import type { Disk } from '../core/guard/surroundings.ts'
import { baseName, isWindowsPath, joinPath, parentOf, resolvePath } from '../core/shell/paths.ts'
import { decodeText } from '../core/text/encoding.ts'

const MAX_TEXT_BYTES = 256 * 1024
const MAX_LINKS = 16
const MAX_PATH = 1024
const MAX_SEGMENTS_ASKED = 30_000

/** The guard's view of the files around a project. It only reads. */
export function diskAround(project: string): Disk {
  const isHere = kindOf(project) !== 'absent'
  let asked = 0
  // Past the limit a path is judged by its name alone, so that no command can stall a hook.
  const mayAsk = (path: string): boolean => {
    asked += path.split('/').length
    return asked <= MAX_SEGMENTS_ASKED
  }
  return {
    kind(path) {
      const kind = mayAsk(path) ? kindOf(path) : 'unknown'
      return kind === 'absent' && !isHere ? 'unknown' : kind
    },
    realPath: (path) =>
      mayAsk(path) && path.length <= MAX_PATH ? realPathOf(path, MAX_LINKS) : resolvePath('/', path),
    list: (folder) => (mayAsk(folder) && attempt(() => readdirSync(withRoot(folder)))) || [],
    readText: (path) =>
      attempt(() => {
        const stats = statSync(path)
        return stats.isFile() && stats.size <= MAX_TEXT_BYTES ? decodeText(readFileSync(path)) : undefined
      }),
  }
}

function kindOf(path: string): 'file' | 'folder' | 'link' | 'absent' {
  const stats = attempt(() => lstatSync(withRoot(path), { throwIfNoEntry: false }))
  if (!stats) return 'absent'
  if (stats.isSymbolicLink()) return 'link'
  return stats.isDirectory() ? 'folder' : 'file'
}

function realPathOf(path: string, linksLeft: number): string {
  // These lead to the streams of whichever process asks.
  if (/^\/dev\/(?:std|fd\/)|^\/proc\/self\//.test(path)) return resolvePath('/', path)
  const kind = kindOf(path)
  const real = kind === 'absent' ? undefined : attempt(() => realpathSync.native(withRoot(path)))
  if (real !== undefined) return resolvePath('/', real)
  const parent = parentOf(path)
  if (parent === '.' || parent === path) return resolvePath('/', path)
  // Writing to a link that leads nowhere creates its target.
  const target = kind === 'link' && linksLeft > 0 ? attempt(() => readlinkSync(path)) : undefined
  if (target !== undefined) return realPathOf(joinPath(parent, target), linksLeft - 1)
  return resolvePath(realPathOf(parent, linksLeft), `./${baseName(path)}`)
}

/** To Windows a bare `C:` is the current folder on that drive, and not its root. */
function withRoot(path: string): string {
  return path.length === 2 && isWindowsPath(path) ? `${path}/` : path
}

/** A path that we may not or cannot read is judged by its name alone. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}
