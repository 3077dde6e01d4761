import { UNKNOWN } from './command.ts'

// Paths here have forward slashes on every system. `node:path` is not available in a browser.

const DRIVE = /^[a-z]:(?:[\\/]|$)/i

/** `path` as seen from `folder`. `..` stays, since what it means depends on the links before it. */
export function joinPath(folder: string, path: string): string {
  const onWindows = DRIVE.test(folder) || DRIVE.test(path)
  // Git Bash writes C:\ as /c/.
  const slashed = onWindows ? path.replaceAll('\\', '/').replace(/^\/([a-z])(?=\/|$)/i, '$1:') : path
  if (slashed.startsWith('/') || slashed.startsWith(UNKNOWN) || DRIVE.test(slashed)) return slashed
  return `${onWindows ? folder.replaceAll('\\', '/') : folder}/${slashed}`
}

/** Without `.`, `..`, or doubled and trailing slashes. */
export function resolvePath(folder: string, path = '.'): string {
  const [root = '', ...rest] = joinPath(folder, path).split('/')
  const kept: string[] = []
  for (const segment of rest) {
    if (segment === '..') kept.pop()
    else if (segment !== '' && segment !== '.') kept.push(segment)
  }
  return [DRIVE.test(root) ? root.toUpperCase() : root, ...kept].join('/') || '/'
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
  const same = DRIVE.test(parent) ? start.toLowerCase() === prefix.toLowerCase() : start === prefix
  return same ? path.slice(prefix.length).split('/').filter(Boolean) : undefined
}

export function isInside(path: string, parent: string): boolean {
  return segmentsBelow(path, parent) !== undefined
}
