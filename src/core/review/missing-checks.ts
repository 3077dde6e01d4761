import { matchesInOrder } from '../guard/glob.ts'
import { expandBraces } from '../shell/braces.ts'
import { resolvePath } from '../shell/paths.ts'
import { kindOfCheck, runsCommand } from './check-commands.ts'
import { pathInProject } from './code-files.ts'
import { lastCodeEdit } from './facts.ts'
import { mayHavePassed } from './failures.ts'
import type { ReviewFinding } from './finding.ts'
import type { ClaimSubject } from './reading.ts'
import type { RequiredCheck } from './required-check.ts'
import { type CheckRun, type Timeline, wordsOfCommands } from './timeline.ts'

/** A finding for each required check that has not passed since the last edit of the code that it covers. */
export function missingChecks(
  { edits, checks }: Timeline,
  folder: string | undefined,
  required: readonly RequiredCheck[],
): ReviewFinding[] {
  return required.flatMap((each): ReviewFinding[] => {
    const globs = each.paths.flatMap(expandBraces)
    const covers = (path: string): boolean => {
      const relative = pathInProject(resolvePath(folder ?? each.folder, path), each.folder)
      return globs.length === 0 || globs.some((glob) => isUnder(relative, glob))
    }
    const edit = lastCodeEdit(edits.filter(({ path }) => covers(path)))
    if (!edit) return []
    for (const wanted of wordsOfCommands(each.command)) {
      const check = checks.filter((ran) => satisfies(ran, wanted)).at(-1)
      const holds = check && check.order > edit.order && mayHavePassed(check)
      if (!holds) return [{ id: 'required-check', severity: 'extreme', required: each, edit, check }]
    }
    return []
  })
}

/** What a message would call this check. */
export function subjectOf({ command }: RequiredCheck): ClaimSubject {
  const [kind, ...others] = new Set(wordsOfCommands(command).map((words) => kindOfCheck(words)))
  return kind === undefined || kind === 'suite' || kind === 'run' || others.length > 0 ? 'checks' : kind
}

/** The whole suite also satisfies a demand for a part of it. */
function satisfies({ words, kind }: CheckRun, wanted: string[]): boolean {
  return runsCommand(words, wanted) || (kind === 'test' && runsCommand(wanted, words))
}

/**
 * As in `.gitignore`, a glob also takes what lies below a match, and one with no slash holds at any
 * depth. It is matched without a regular expression, so no glob can hang the hook.
 */
function isUnder(path: string, glob: string): boolean {
  const parts = glob.split('/').filter((part) => part !== '' && part !== '.')
  const pattern = [...(/\/./.test(glob) ? [] : ['**']), ...parts, '**']
  return matchesInOrder(pattern, path.split('/'), '**', (part, name) =>
    matchesInOrder([...part], [...name], '*', (wanted, letter) => wanted === '?' || wanted === letter),
  )
}
