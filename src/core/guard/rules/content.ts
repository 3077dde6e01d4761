import { isInside } from '../../shell/paths.ts'
import type { Denial, GuardResult, Policy } from '../policy.ts'
import type { Surroundings } from '../surroundings.ts'
import { shownPath, type Target } from '../targets.ts'
import type { UserRule } from '../user-rule.ts'
import { coversFile, objectionBy } from './users-paths.ts'

/** A file's text, or the same piece of it, before and after a change. */
type Versions = { path: string; before: string; after: string }

export function textsWritten(changes: readonly Target[]): GuardResult['written'] {
  return changes.flatMap(({ path, after }) => (after?.trim() ? { path, text: after } : []))
}

/** Counts over all the files of the call together, so that moving text from one to another adds nothing. */
export function addedContent(
  changes: readonly Target[],
  { own }: Policy,
  around: Surroundings,
): Denial | undefined {
  for (const rule of own) {
    if (!rule.content) continue
    const versions = changes.flatMap((change, index) =>
      holdsIn(rule, change.path, around) ? (versionsOf(change, changes[index + 1], around) ?? []) : [],
    )
    for (const literal of [rule.content].flat()) {
      const growth = versions.map(
        ({ before, after }) => count(literal, after, rule) - count(literal, before, rule),
      )
      const grown = versions[growth.findIndex((added) => added > 0)]
      if (!grown || growth.reduce((sum, added) => sum + added) <= 0) continue
      const part = shownPath(grown.path, around)
      return {
        ...objectionBy(rule, `It would add "${literal}" to ${part}, and the user has ruled that out.`),
        part,
      }
    }
  }
  return undefined
}

/** How often the text of a content rule stands in a file. `path` is absolute. Zero where the rule does not hold. */
export function countContent(
  rule: UserRule,
  file: { path: string; text: string },
  around: Surroundings,
): number {
  if (!holdsIn(rule, around.disk.realPath(file.path), around)) return 0
  return [rule.content ?? []].flat().reduce((sum, literal) => sum + count(literal, file.text, rule), 0)
}

function holdsIn({ path: globs, except = [] }: UserRule, path: string, around: Surroundings): boolean {
  const covers = (glob: string): boolean => coversFile(glob, { path }, around)
  const isInProject = isInside(path, around.project) || isInside(path, around.workTree)
  return isInProject && (!globs || [globs].flat().some(covers)) && ![except].flat().some(covers)
}

function versionsOf(change: Target, next: Target | undefined, { disk }: Surroundings): Versions | undefined {
  const { path, effect, before, after, moved } = change
  if (effect === 'delete') {
    // A patch renames a file as a delete and an edit of a file that is not there yet. Its text lives on.
    const isRenamed = moved || (next?.before !== undefined && disk.kind(next.path) === 'absent')
    return isRenamed ? undefined : { path, before: disk.readText(path) ?? '', after: '' }
  }
  if (after === undefined) return undefined
  const whole = disk.readText(path)
  if (before === undefined) {
    // Of a file that is too large to read, nobody can say what is new.
    const kind = disk.kind(path)
    return kind === 'link' || (kind === 'file' && whole === undefined)
      ? undefined
      : { path, before: whole ?? '', after }
  }
  // In its place, the new text may complete the literal, or be part of a longer word or of an exception.
  const pieces = before === '' ? [] : normalised(whole ?? '').split(normalised(before))
  return pieces.length === 2
    ? { path, before: pieces.join(before), after: pieces.join(after) }
    : { path, before, after }
}

/** An entry of `except` that holds the literal is a longer text in which it is allowed. */
function count(written: string, within: string, { except = [] }: UserRule): number {
  // A formatter may break "SELECT *" over two lines. A literal with any other spacing is about that spacing.
  const comparable = /^\S+(?: \S+)+$/.test(written)
    ? (text: string): string => normalised(text).replace(/\s+/g, ' ')
    : normalised
  const literal = comparable(written)
  const text = comparable(within)
  const found = positionsOf(literal, text)
  if (found.length === 0) return 0
  const allowed = new Set(
    [except]
      .flat()
      .map(comparable)
      .flatMap((longer) => {
        const offsets = positionsOf(literal, longer)
        const starts = offsets.length > 0 ? positionsOf(longer, text) : []
        return starts.flatMap((start) => offsets.map((offset) => start + offset))
      }),
  )
  return found.filter((position) => !allowed.has(position)).length
}

/** Where `literal` stands, other than inside a longer word. */
function positionsOf(literal: string, text: string): number[] {
  const isWord = (character = ''): boolean => /[\p{L}\p{N}_]/u.test(character)
  const positions: number[] = []
  for (let at = text.indexOf(literal); at >= 0; ) {
    const end = at + literal.length
    const isInWord =
      (isWord(literal[0]) && isWord(text[at - 1])) || (isWord(literal.at(-1)) && isWord(text[end]))
    if (!isInWord) positions.push(at)
    at = text.indexOf(literal, isInWord ? at + 1 : end)
  }
  return positions
}

function normalised(text: string): string {
  return text.replaceAll('\r\n', '\n').normalize()
}
