import { wordingOf } from '../recall/repeats.ts'
import { wordsOf } from '../recall/words.ts'
import { head } from '../text/clip.ts'

type Group<T> = { members: [T, ...T[]]; size: number }

const COMPARED_LENGTH = 300

/** One shared word is a subject. It takes two to make the same point about it. */
const LEAST_SHARED = 2
const LEAST_OVERLAP = 0.5

/**
 * Groups items that say the same thing, in order of first appearance. Each is compared with a
 * group's first member only, so that a chain of near misses does not become one large group.
 */
export function groupAlike<T>(items: readonly T[], textOf: (item: T) => string): [T, ...T[]][] {
  const groups: Group<T>[] = []
  const byWording = new Map<string, Group<T>>()
  const byWord = new Map<number, Group<T>[]>()

  function closestTo(words: ReadonlySet<number>): Group<T> | undefined {
    const shared = new Map<Group<T>, number>()
    for (const word of words)
      for (const group of byWord.get(word) ?? []) shared.set(group, (shared.get(group) ?? 0) + 1)
    const alike = [...shared].filter(([{ size }, count]) => overlaps(count, size + words.size))
    return alike.sort(([, a], [, b]) => b - a)[0]?.[0]
  }

  for (const item of items) {
    const wording = wordingOf(textOf(item))
    const words = tellingWords(textOf(item))
    let group = byWording.get(wording) ?? closestTo(words)
    if (group) group.members.push(item)
    else {
      group = { members: [item], size: words.size }
      groups.push(group)
      for (const word of words) byWord.set(word, [...(byWord.get(word) ?? []), group])
    }
    byWording.set(wording, group)
  }
  return groups.map(({ members }) => members)
}

/** Returns a test of whether another text says the same as `text`. */
export function saysTheSameAs(text: string): (other: string) => boolean {
  const [wording, words] = [wordingOf(text), tellingWords(text)]
  return (other) => {
    const theirs = [...tellingWords(other)]
    const shared = theirs.filter((word) => words.has(word)).length
    return overlaps(shared, words.size + theirs.length) || wordingOf(other) === wording
  }
}

const overlaps = (shared: number, total: number): boolean =>
  shared >= LEAST_SHARED && (2 * shared) / total >= LEAST_OVERLAP

function tellingWords(text: string): Set<number> {
  const words = wordsOf(head(text, COMPARED_LENGTH)).filter(({ weight }) => weight === 1)
  return new Set(words.map(({ key }) => key))
}
