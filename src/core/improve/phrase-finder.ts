/** Finds what X stands for, wherever one of the phrases occurs. The patterns are compiled at first use. */
export function finder(phrases: readonly string[], subject: string): (sentence: string) => string[] {
  let patterns: RegExp[] | undefined
  return (sentence) => {
    patterns ??= phrases.map(
      (phrase) =>
        new RegExp(
          phrase.replaceAll('X', () => subject),
          'gi',
        ),
    )
    // `search` is much cheaper than `matchAll`, and nearly every sentence of a store matches nothing.
    const matches = patterns.flatMap((pattern) =>
      sentence.search(pattern) < 0 ? [] : [...sentence.matchAll(pattern)],
    )
    return matches.flatMap((match) => match.slice(1).find(Boolean)?.replaceAll('`', '') ?? [])
  }
}
