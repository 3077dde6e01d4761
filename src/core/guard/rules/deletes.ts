import { isKnown, type SimpleCommand } from '../../shell/command.ts'
import { readMirror } from '../../shell/mirrors.ts'
import { baseName, isInside, joinPath } from '../../shell/paths.ts'
import { hasWildcard } from '../glob.ts'
import type { Objection } from '../policy.ts'
import { isLeftover, isLeftoverName, isRegenerable } from '../regenerable.ts'
import type { Surroundings } from '../surroundings.ts'
import { realPath, shownPath, type Target } from '../targets.ts'

const EVERY_FILE = /^\*+(?:\.\*)?$/
const EVERY_SOURCE_FILE =
  /^\*(?!.*\.d\.ts$).*\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|swift|c|h|cpp|cs|php|vue|svelte|sql|tf|sh|mdx?|ipynb)$/
const EVERY_KEPT_FILE =
  /\/(?:data|uploads|media|assets|public|static|content|docs|backups)\/(?:.*\/)?\*\.\w+$/
/** On another machine these hold more than one site's files. */
const SHARED_FOLDER =
  /^(?:~|\.|\uFFFD|\/(?:home|Users)(?:\/[^/]+)?|\/(?:root|srv|opt|mnt|data|var(?:\/www|\/lib)?)|\/(?:etc|usr)(?:\/.*)?)?\/*\.?$/

/** A delete of a folder with all that is in it, or of all the files that a glob matches. */
export function bulkDelete(
  target: Target,
  command: SimpleCommand | undefined,
  around: Surroundings,
): Objection | undefined {
  const { path, effect, moved, recursive, scratch } = target
  const { words = [], wrappers = [] } = command ?? {}
  if (effect !== 'delete' || moved || scratch || words[0] === 'git') return undefined
  if (hasBrokenQuotes(wrappers)) return undefined
  const walksTree = path.includes('/**/')
  if (!recursive && !walksTree && (words[0] === 'trash' || !isWideGlob(path, around))) return undefined
  const kind = around.disk.kind(path)
  if (kind === 'file' || kind === 'link' || isRegenerable(path, around) || isLeftover(path, around))
    return undefined

  const isCmdlet = /^remove-item /i.test(command?.source ?? '')
  const rule =
    (walksTree && !isCmdlet) || wrappers.some(([program]) => program === 'xargs')
      ? 'find-delete'
      : 'rm-recursive'
  if (!isKnown(path)) {
    const reason = `It deletes ${recursive ? 'recursively' : 'many files'}, and what it would delete cannot be told from the command.`
    return { rule, reason, instead: 'Write the path out in full.' }
  }
  const shown = shownPath(path, around)
  const inProject = isInside(path, around.workTree) && path !== around.workTree
  const instead = inProject
    ? 'Use `git rm -r <path>` for tracked files, or move it aside: `mv <path> "$(mktemp -d)"`.'
    : 'Delete single files by name, or ask the user.'
  if (recursive && !walksTree)
    return { rule, reason: `It would delete ${shown} and all that is in it.`, instead }
  const risk = walksTree ? undefined : { kind: 'file' as const, path }
  return { rule, reason: `It would delete every match of ${shown}.`, instead, risk }
}

/** In the project an agent tidies up its own files by pattern. Elsewhere, what a pattern matches is the user's. */
function isWideGlob(path: string, { workTree }: Surroundings): boolean {
  if (!hasWildcard(path)) return false
  const name = baseName(path)
  if (isLeftoverName(name) || /\/(?:logs?|\.?te?mp)\/[^/]*$/.test(path)) return false
  if (!isKnown(path)) return EVERY_FILE.test(name)
  return (
    !isInside(path, workTree) ||
    EVERY_FILE.test(name) ||
    EVERY_SOURCE_FILE.test(name) ||
    EVERY_KEPT_FILE.test(path.slice(workTree.length))
  )
}

/** In PowerShell a backslash escapes nothing, so `cmd /c "rd /s \"dist\""` hands `rd` a lone backslash. */
export function misquotedDelete({ wrappers }: SimpleCommand): Objection | undefined {
  if (!hasBrokenQuotes(wrappers)) return undefined
  return {
    rule: 'rm-recursive',
    reason:
      'In PowerShell \\" ends the string and leaves a lone \\, so it could delete from the root of the drive.',
    instead: 'Use Remove-Item -LiteralPath, with no cmd /c around it.',
  }
}

function hasBrokenQuotes(wrappers: string[][]): boolean {
  return wrappers.some(
    ([program, ...args]) =>
      program === 'cmd' &&
      args.some((word) => word.endsWith(' \\')) &&
      /\b(?:rd|rmdir|del|erase) /i.test(args.join(' ')),
  )
}

/** Publishing build output to a folder or bucket of its own is the everyday use, and passes. */
export function remoteMirror({ words, folder }: SimpleCommand, around: Surroundings): Objection | undefined {
  const mirror = readMirror(words)
  if (!mirror?.isRemote) return undefined
  const { source, target } = mirror
  const place = target.slice(target.indexOf(':') + 1)
  if (/^\/(?:var\/)?tmp\/[^.]/.test(place) && !place.includes('..')) return undefined
  const publishes =
    source !== undefined && isRegenerable(realPath(joinPath(folder, source), around.disk), around)
  if (publishes && !SHARED_FOLDER.test(place)) return undefined
  const shown = shownPath(target, around)
  return {
    rule: 'rm-recursive',
    reason: `It would delete ${source === undefined ? `all that is in ${shown}` : `whatever ${shown} holds and the source lacks`}.`,
    instead: 'Copy without deleting, or show the user the list that --dry-run prints.',
  }
}
