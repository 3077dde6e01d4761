import { ownLines, typedEnds, withoutMentions } from '../text/own-words.ts'
import { SIGNS } from './frustration-signs.ts'

/**
 * The distinct signs in what the person wrote themselves, as typed but in lower case.
 * `keywords` are literal text and replace the built-in signs.
 */
export function signsOfFrustration(text: string, keywords?: readonly string[]): string[] {
  const signs = keywords ? keywordsIn(text, keywords) : builtInSignsIn(text)
  // "안 돼" and "안돼" are one sign.
  const distinct = new Map<string, string>()
  for (const sign of signs) {
    const unspaced = sign.replaceAll(' ', '')
    if (!distinct.has(unspaced)) distinct.set(unspaced, sign)
  }
  return [...distinct.values()]
}

const fold = (text: string): string => text.normalize('NFC').toLowerCase().replaceAll('’', "'")

const saidIn = (text: string): string => fold(ownLines(text).map(withoutMentions).join('\n'))

function builtInSignsIn(text: string): string[] {
  const folded = fold(typedEnds(text).join('\n'))
  const hinted = SIGNS.filter(([hints]) => hints.split('|').some((hint) => folded.includes(hint)))
  if (hinted.length === 0) return []
  // One pattern, so that signs which overlap ("still not working") count once.
  const pattern = new RegExp(hinted.map(([, { source }]) => source).join('|'), 'gm')
  return Array.from(saidIn(text).matchAll(pattern), ([sign]) => (/^[?!]/.test(sign) ? '?!' : sign))
}

/** Longest first, so that a keyword inside another ("again" in "not again") is not counted on top of it. */
function keywordsIn(text: string, keywords: readonly string[]): string[] {
  const wanted = keywords.map((keyword) => fold(keyword).trim()).sort((a, b) => b.length - a.length)
  const found: string[] = []
  let rest = saidIn(text)
  for (const keyword of wanted) {
    if (keyword === '' || !rest.includes(keyword)) continue
    found.push(keyword)
    rest = rest.replaceAll(keyword, '\n')
  }
  return found
}
