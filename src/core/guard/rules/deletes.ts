import { isKnown, type SimpleCommand } from '../../shell/command.ts'
import { isInside } from '../../shell/paths.ts'
import type { Objection } from '../policy.ts'
import { isLeftover, isRegenerable } from '../regenerable.ts'
import type { Surroundings } from '../surroundings.ts'
import { shownPath, type Target } from '../targets.ts'

export function recursiveDelete(
  target: Target,
  command: SimpleCommand,
  around: Surroundings,
): Objection | undefined {
  const { path, effect, moved, recursive, scratch } = target
  const walksTree = path.includes('/**/')
  if (effect !== 'delete' || moved || scratch || !(recursive || walksTree) || command.words[0] === 'git')
    return undefined
  const kind = around.disk.kind(path)
  if (kind === 'file' || kind === 'link' || isRegenerable(path, around) || isLeftover(path, around))
    return undefined

  const listed = walksTree || command.wrappers.some(([program]) => program === 'xargs')
  const rule = listed ? 'find-delete' : 'rm-recursive'
  if (!isKnown(path)) {
    const reason = 'It deletes recursively, and what it would delete cannot be told from the command.'
    return { rule, reason, instead: 'Write the path out in full.' }
  }
  const shown = shownPath(path, around)
  const reason = walksTree
    ? `It would delete every match of ${shown}.`
    : `It would delete ${shown} and all that is in it.`
  const inProject = isInside(path, around.workTree) && path !== around.workTree
  const instead = inProject
    ? 'Use `git rm -r <path>` for tracked files, or move it aside: `mv <path> "$(mktemp -d)"`.'
    : 'Delete single files by name, or ask the user.'
  return { rule, reason, instead }
}
