import { UNKNOWN } from './command.ts'

// Paths here have forward slashes on every system. `node:path` is not available in a browser.
// The root of a network path keeps its backslashes, as in `\\server/share/folder`, since on POSIX
// two slashes mean the same as one.

const DRIVE = /^[a-z]:(?:[\\/]|$)/i

/** Whether the path starts at a drive or at a network server. */
export function isWindowsPath(path: string): boolean {
  return path.startsWith('\\\\') || (path[1] === ':' && DRIVE.test(path))
}

/** Replaces a leading `~` in a path that the user wrote. `~name` stays as it is. */
export function expandHome(path: string, userHome: string): string {
  return path.replace(/^~(?=$|[\\/])/, () => userHome)
}

/** `path` as seen from `folder`. `..` stays, since what it means depends on the links before it. */
export function joinPath(folder: string, path: string): string {
  const onWindows = isWindowsPath(folder) || isWindowsPath(path)
  const slashed = onWindows ? slashedOnWindows(path) : path
  if (slashed.startsWith('/') || slashed.startsWith(UNKNOWN) || isWindowsPath(slashed)) return slashed
  return `${onWindows ? slashedOnWindows(folder) : folder}/${slashed}`
}

/** Git Bash writes C:\ as /c/ and WSL as /mnt/c/, and Windows may put `\\?\` before any path. */
function slashedOnWindows(path: string): string {
  const slashed = path.replaceAll('\\', '/')
  if (!slashed.startsWith('/')) return slashed
  return slashed
    .replace(/^\/\/\?\/(UNC\/)?/i, (_, network) => (network ? '//' : ''))
    .replace(/^\/(?:mnt\/|cygdrive\/|\/)?([a-z])(?=\/|$)/i, '$1:')
    .replace(/^\/\/wsl\$/i, '//wsl.localhost')
    .replace(/^\/\/(?=[^/])/, '\\\\')
}

/** Without `.`, `..`, or doubled and trailing slashes. */
export function resolvePath(folder: string, path = '.'): string {
  const [root = '', ...rest] = joinPath(folder, path).split('/')
  const kept: string[] = []
  for (const segment of rest) {
    if (segment === '..') kept.pop()
    else if (segment !== '' && segment !== '.') kept.push(segment)
  }
  return [root[1] === ':' ? root.toUpperCase() : root, ...kept].join('/') || '/'
}

export function baseName(path: string): string {
  return path.split('/').filter(Boolean).at(-1) ?? ''
}

export function parentOf(path: string): string {
  const slash = path.lastIndexOf('/', path.length - 2)
  return slash < 0 ? '.' : path.slice(0, slash) || '/'
}

/** The segments that lead from `parent` down to `path`, or undefined if it lies elsewhere. Both are resolved. */
export function segmentsBelow(path: string, parent: string): string[] | undefined {
  const prefix = parent.endsWith('/') ? parent : `${parent}/`
  const start = `${path}/`.slice(0, prefix.length)
  const same = isWindowsPath(parent) ? start.toLowerCase() === prefix.toLowerCase() : start === prefix
  return same ? path.slice(prefix.length).split('/').filter(Boolean) : undefined
}

export function isInside(path: string, parent: string): boolean {
  return segmentsBelow(path, parent) !== undefined
}
