/*
 * The part of Porter's algorithm that matters for search, without regular expressions. The `stemmer`
 * package spends 1.4 ms of a hook's 17 on compiling its own.
 */

/** An ending, what replaces it, and how many letters must come before it. The first that fits is taken. */
const ENDINGS = [
  ['ation', 'ate', 3],
  ['tion', 't', 4],
  ['ment', '', 5],
  ['ing', '', 2],
  ['eed', 'eed', 1],
  ['ed', '', 2],
] as const

export function stemOf(word: string): string {
  if (word.length < 3) return word
  let stem = withoutEnding(singular(word))
  if (stem.endsWith('izate') || stem.endsWith('isate')) stem = stem.slice(0, -3)
  if (stem.length > 3 && stem.endsWith('e') && !isShort(stem.slice(0, -1))) stem = stem.slice(0, -1)
  if (stem.length > 5 && stem.endsWith('is')) return `${stem.slice(0, -1)}z`
  return stem.length > 2 && stem.endsWith('y') ? `${stem.slice(0, -1)}i` : stem
}

function singular(word: string): string {
  const isPlural = word.length > 3 && word.endsWith('s') && !'su'.includes(word.charAt(word.length - 2))
  return isPlural ? word.slice(0, -1) : word
}

function withoutEnding(word: string): string {
  const rule = ENDINGS.find((rule) => word.endsWith(rule[0]) && word.length - rule[0].length >= rule[2])
  if (!rule) return word
  const base = word.slice(0, -rule[0].length)
  if (rule[1] !== '') return base + rule[1]
  if (syllablesOf(base) === 0) return word
  const last = base.charAt(base.length - 1)
  if (base.length > 3 && base.endsWith(last + last) && !'lsfz'.includes(last)) return base.slice(0, -1)
  return isShort(base) ? `${base}e` : base
}

const isVowel = (word: string, at: number): boolean => at >= 0 && 'aeiouy'.includes(word.charAt(at))

function syllablesOf(word: string): number {
  let count = 0
  for (let at = 0; at < word.length; at++) if (isVowel(word, at) && !isVowel(word, at - 1)) count++
  return count
}

/** One syllable that ends like "stat" or "pip", which a final "e" turns into another word. */
function isShort(word: string): boolean {
  const end = word.length - 1
  if (isVowel(word, end) || !isVowel(word, end - 1) || isVowel(word, end - 2)) return false
  return !'wx'.includes(word.charAt(end)) && syllablesOf(word) === 1
}
