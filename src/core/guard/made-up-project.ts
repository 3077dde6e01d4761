import { isInside, parentOf, resolvePath, segmentsBelow } from '../shell/paths.ts'
import { hasWildcard, matchesInOrder, matchesName } from './glob.ts'
import { imaginedSurroundings } from './imagined.ts'
import type { Disk, Git, Surroundings } from './surroundings.ts'

/** `edited` is in git with changes that are not staged, and `new` is neither in git nor ignored. */
export type FileState = 'committed' | 'edited' | 'new' | 'ignored'

/** A repository with one commit, on the branch `main`. Paths start at its top. */
export type MadeUpFiles = Record<string, { state: FileState; text?: string }>

type File = MadeUpFiles[string] & { path: string }

const MAIN = 'refs/heads/main'

/** For judging a call as the command line would in such a project, with no disk and no git. */
export function madeUpSurroundings(folder: string, files: MadeUpFiles): Surroundings {
  const around = imaginedSurroundings(folder)
  const all = Object.entries(files).map(([name, file]) => ({ ...file, path: `${around.project}/${name}` }))
  const head: File = { path: `${around.project}/.git/HEAD`, state: 'ignored', text: `ref: ${MAIN}\n` }
  return { ...around, disk: diskOf([...all, head]), git: gitOf(around.project, all) }
}

function diskOf(files: readonly File[]): Disk {
  const fileAt = (path: string): File | undefined =>
    files.find((file) => file.path === resolvePath('/', path))
  const list = (folder: string): string[] =>
    [...new Set(files.flatMap(({ path }) => segmentsBelow(path, resolvePath('/', folder))?.[0] ?? []))].sort()
  return {
    kind: (path) => (fileAt(path) ? 'file' : list(path).length > 0 ? 'folder' : 'absent'),
    realPath: (path) => resolvePath('/', path),
    list,
    readText: (path) => fileAt(path) && (fileAt(path)?.text ?? ''),
  }
}

function gitOf(top: string, files: readonly File[]): Git {
  const inState = (...states: FileState[]): string[] =>
    files.flatMap(({ path, state }) => (states.includes(state) ? path : [])).sort()
  const tracked = inState('committed', 'edited')
  const isHere = (folder: string): boolean =>
    isInside(folder, top) && files.some(({ path }) => isInside(parentOf(path), folder))
  const anyOf = (folder: string, specs: string[]) => (path: string) =>
    specs.some((spec) => matchesSpec(path, spec, folder, top))

  /** The highest folder with no tracked file in it, as long as the pathspecs take all of that. */
  function topmost(path: string, matches: (path: string) => boolean): string {
    const parent = parentOf(path)
    return matches(parent) && !tracked.some((each) => isInside(each, parent))
      ? topmost(parent, matches)
      : path
  }

  return {
    changes(folder, specs) {
      if (!isHere(folder) || !specs.every((spec) => tracked.some(anyOf(folder, [spec])))) return undefined
      const matches = anyOf(folder, specs.length > 0 ? specs : [':/'])
      return { staged: [], unstaged: inState('edited').filter(matches), unwatched: [] }
    },
    untracked(folder, specs, ignoredToo) {
      const matches = anyOf(folder, specs.length > 0 ? specs : ['.'])
      const found = (ignoredToo ? inState('new', 'ignored') : inState('new')).filter(matches)
      const shown = found.map((path) =>
        topmost(path, matches) === path ? path : `${topmost(path, matches)}/`,
      )
      return isHere(folder) ? [...new Set(shown)] : undefined
    },
    onlyIn: () => [],
    commitOf: (folder, revision) =>
      isHere(folder) && ['HEAD', '@', 'main', MAIN].includes(revision) ? MAIN : undefined,
    commitsSince: () => 0,
    refsHolding: (folder, ref) => (isHere(folder) && ref === MAIN ? [MAIN] : undefined),
  }
}

function matchesSpec(path: string, spec: string, folder: string, top: string): boolean {
  const [, magic = '', written = ''] = /^(:\(\w+\)|:\/)?(.*)$/s.exec(spec) ?? []
  const pattern = resolvePath(magic === ':/' ? top : folder, written || '.')
  if (magic === ':(literal)' || !hasWildcard(pattern)) return isInside(path, pattern)
  // Without `glob`, git lets a star run across slashes.
  if (magic !== ':(glob)') return matchesName(pattern, path)
  return matchesInOrder(pattern.split('/'), path.split('/'), '**', matchesName)
}
