import { expandBraces } from '../shell/braces.ts'

// Globs come from users and agents. No regular expression is built from one, so none can hang a hook:
// matching takes at most the product of the two lengths.

export function hasWildcard(text: string): boolean {
  return text.includes('*') || text.includes('?')
}

/** The path up to its first segment with a wildcard. */
export function fixedPartOf(path: string): string {
  const segments = path.split('/')
  const at = segments.findIndex(hasWildcard)
  return at < 0 ? path : segments.slice(0, at).join('/') || '/'
}

/** One file name against `*`, `?` and `[a-z]`. Brackets also match themselves, as in `app/[id]`. */
export function matchesName(pattern: string, name: string): boolean {
  if (pattern === name) return true
  if (!/[*?[]/.test(pattern)) return false
  return matchesInOrder(pattern.match(/\[[^[\]]+\]|./gsu) ?? [], [...name], '*', matchesCharacter)
}

/** Reads `glob` as a line of `.gitignore`: without an inner slash it holds at any depth, and a folder covers its content. */
export function coversPath(glob: string, segments: readonly string[]): boolean {
  return expandBraces(glob).some((each) => {
    const parts = each.split('/').filter((part) => part !== '' && part !== '.')
    const anchored = each.replace(/\/$/, '').includes('/')
    return matchesInOrder([...(anchored ? [] : ['**']), ...parts, '**'], segments, '**', matchesName)
  })
}

function matchesCharacter(token: string, character: string): boolean {
  if (token.length < 3) return token === '?' || token === character
  const negated = /^\[[!^]/.test(token)
  const ranges = token.slice(negated ? 2 : 1, -1).match(/.-.|./gsu) ?? []
  const isIn = (range: string): boolean =>
    range.length === 3 ? character >= range.charAt(0) && character <= range.charAt(2) : range === character
  return ranges.some(isIn) !== negated
}

/** On a mismatch only the latest `star` takes one more item, which is enough and keeps this quadratic. */
export function matchesInOrder(
  pattern: readonly string[],
  items: readonly string[],
  star: string,
  matches: (token: string, item: string) => boolean,
): boolean {
  let at = 0
  let retry: { at: number; item: number } | undefined
  for (let item = 0; item < items.length; ) {
    const token = pattern[at]
    if (token === star) retry = { at: ++at, item }
    else if (token !== undefined && matches(token, items[item] ?? '')) {
      at++
      item++
    } else if (retry) {
      at = retry.at
      item = ++retry.item
    } else return false
  }
  return pattern.slice(at).every((token) => token === star)
}
