/*
 * Most turns are reviewed with these and with no regular expression: a hook starts afresh each time, and
 * compiling patterns would be most of the review's cost.
 */

/** Whether `word` is in a list that is written as one string, parted by spaces or line ends. */
export function isListed(word: string, list: string): boolean {
  if (word === '' || word.includes(' ')) return false
  for (let at = list.indexOf(word); at >= 0; at = list.indexOf(word, at + 1)) {
    if ((list[at - 1] ?? ' ') <= ' ' && (list[at + word.length] ?? ' ') <= ' ') return true
  }
  return false
}

/** The name of the first list that holds `word`. */
export function listOf<Name extends string>(
  word: string,
  lists: Partial<Record<Name, string>>,
): Name | undefined {
  return (Object.keys(lists) as Name[]).find((name) => isListed(word, lists[name] ?? ''))
}

export function includesAny(text: string, parts: readonly string[]): boolean {
  return parts.some((part) => text.includes(part))
}

/** The words of a name such as `test:unit`, `cart_test.go` or `testDebugUnitTest`, in lower case. */
export function wordsInName(name: string): string[] {
  let spaced = ''
  let previous = ''
  for (const letter of name.slice(-200)) {
    const startsWord = letter >= 'A' && letter <= 'Z' && previous >= 'a' && previous <= 'z'
    spaced += ':_./- '.includes(letter) ? ' ' : startsWord ? ` ${letter}` : letter
    previous = letter
  }
  return spaced.toLowerCase().split(' ').filter(Boolean)
}
