import { isKnown, UNKNOWN } from '../shell/command.ts'
import type { Touch } from '../shell/files-touched.ts'
import { baseName, isInside, parentOf, resolvePath, segmentsBelow } from '../shell/paths.ts'
import { shorten } from '../text/clip.ts'
import { hasWildcard, matchesName } from './glob.ts'
import type { Disk, Surroundings } from './surroundings.ts'

/** A touched file at its real path. */
export type Target = Touch & {
  scratch: boolean
  /** The path as the call names it: resolved, but with links and globs as they are. */
  named: string
}

const MAX_MATCHES = 200
/** No system opens a longer path. */
const MAX_PATH = 4096

/** The files that a touch may reach: as named, behind a link, and whatever a glob matches now. */
export function targetsOf(touch: Touch, around: Surroundings): Target[] {
  const { disk } = around
  const named = touch.path.length > MAX_PATH ? `${UNKNOWN}/${baseName(touch.path).slice(-255)}` : touch.path
  const intoFolder = touch.source !== undefined && disk.kind(named) === 'folder'
  const path = intoFolder ? `${named}/${baseName(touch.source ?? '')}` : named
  const reached = [path, ...matchesOnDisk(path, disk)].flatMap((each) => {
    if (each.startsWith(UNKNOWN) || !each.includes('/') || /(?:\/|\/\.\.?)$/.test(each))
      return [realPath(each, disk)]
    const itself = resolvePath(disk.realPath(parentOf(each)), `./${baseName(each)}`)
    // Deleting a link leaves what it points to, and writing to one does not.
    return touch.effect === 'write' && disk.kind(itself) === 'link' ? [itself, disk.realPath(each)] : [itself]
  })
  // What lies beside a project is no scratch work, even if the project is in the temporary folder.
  const climbsOut = isInside(path, around.workTree) && path.includes('/../')
  const staysClose = climbsOut && isInTempFolder(around.workTree, around)
  return [...new Set(reached)].map((real) => ({
    ...touch,
    path: real,
    named: resolvePath('/', path),
    scratch: !staysClose && isScratch(real, around),
  }))
}

export function realPath(path: string, disk: Disk): string {
  return path.startsWith(UNKNOWN) ? resolvePath('/', path) : disk.realPath(path)
}

/** Inside a temporary folder, and neither in nor around a project, home or data folder that lies there too. */
export function isScratch(path: string, around: Surroundings): boolean {
  const kept = [around.workTree, around.project, around.userHome, around.dataFolder]
  return around.tempFolders.some((temp) => {
    const segments = segmentsBelow(path, temp)
    // Emptying the whole folder takes the files of every other program too.
    if (!segments || segments[0] === UNKNOWN || segments.every((name) => /^\*+$/.test(name))) return false
    return !kept.some((folder) => {
      const own = segmentsBelow(folder, temp)
      if (!own || (own.length === 0 && folder === around.userHome)) return false
      return own.every((name, index) => matchesName(segments[index]?.replaceAll(UNKNOWN, '*') ?? name, name))
    })
  })
}

function isInTempFolder(path: string, { tempFolders }: Surroundings): boolean {
  return tempFolders.some((temp) => isInside(path, temp))
}

/** A path as a message shows it: short, and from the project where it lies inside. */
export function shownPath(path: string, { project, userHome }: Surroundings): string {
  const inProject = segmentsBelow(path, project)?.join('/')
  const inHome = segmentsBelow(path, userHome)
  const shown = inProject || (inHome ? ['~', ...inHome].join('/') : path)
  return shorten(shown.replaceAll(UNKNOWN, '…'), 120)
}

function matchesOnDisk(path: string, disk: Disk): string[] {
  if (!hasWildcard(path) || !isKnown(path) || path.includes('**')) return []
  const [root = '', ...segments] = path.split('/')
  let found = [root]
  for (const segment of segments) {
    const isMatch = (name: string): boolean =>
      (segment.startsWith('.') || !name.startsWith('.')) && matchesName(segment, name)
    const below = (folder: string): string[] =>
      (hasWildcard(segment) ? disk.list(`${folder}/`).filter(isMatch) : [segment]).map(
        (name) => `${folder}/${name}`,
      )
    found = found.flatMap(below).slice(0, MAX_MATCHES)
  }
  return found.filter((match) => disk.kind(match) !== 'absent')
}
