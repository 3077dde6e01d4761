/** For each letter from a to z, those that follow it in 98% of the letter pairs of programmers' English. */
const FOLLOWERS =
  'bcdfgiklmnprstuvwxy aeilorstuy acehiklorstuy adegilorsu abcdefghijlmnopqrstuvwxy aefilorstuy aeghilnorsu aeimortuy abcdefglmnoprstvxz aeosu aeins abdefilopstuvy abeilmopsu acdefgiklmnopstuvy abcdfgiklmnoprstuvwx adehiloprstu lu abcdefgiklmnoprstuvy acefhiklmnoprstuwy acefhilmoprstuwy abcdefgilmnprst aeio aehinors ceipt eilmnops aei'

/** A pair of neighbouring characters is odd if words seldom have it. Random text has many, and identifiers few. */
const LEAST_ODD_SHARE = 0.4

/** The start of a value tells what it is. */
export const TELLING_LENGTH = 200

/** `live`, `V2` and `blue500`, but not hexadecimal that happens to start with its letters. */
const WORD_OR_NUMBER = /^(?![a-f]{2,}\d{3,}$)(?:[A-Z]?[a-z]{0,12}|[A-Z]{0,12})\d{0,14}$/

/** Whether at least so many of its characters were drawn by a machine, not written by a person. */
export function isRandom(value: string, least: number, leastIfHex = least): boolean {
  if (value.length < least) return false
  // A licence key, whose groups are too short to be judged one by one.
  if (/^(?=.{0,20}(?:[A-Z]\d|\d[A-Z]))(?:[A-Z\d]{4,6}-){3}/.test(value)) return true
  // Of `key-live2-8fa3c1` only the last part counts: the others are words and numbers.
  const parts = value.slice(0, TELLING_LENGTH).split(/[_.:-]/)
  const core = parts.filter((part) => !WORD_OR_NUMBER.test(part)).join('-')
  if (core.length < least || /[^!-~]/.test(core)) return false
  return /^(?=.*\d)[\da-f-]+$/i.test(core) ? core.length >= leastIfHex : oddShare(core) >= LEAST_ODD_SHARE
}

/** The share of neighbouring letters and digits that someone writing words would not put together. */
function oddShare(value: string): number {
  const followers = FOLLOWERS.split(' ')
  const fit = (first: string, second: string): boolean =>
    followers[first.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0)]?.includes(second.toLowerCase()) === true
  let odd = 0
  let all = 0
  for (const run of value.split(/[^A-Za-z\d]+/)) {
    for (let at = 1; at < run.length; at++) {
      const [left = '', right = '', next = '', last = ''] = run.slice(at - 1, at + 3)
      const isNumber = left <= '9' && right <= '9'
      const isHump = right >= 'A' && right <= 'Z' && (left >= 'a' || left <= '9')
      const startsWord = next >= 'a' && last >= 'a' && fit(right, next) && fit(next, last)
      if (!isNumber && (isHump ? !startsWord : !fit(left, right))) odd++
      // Two digits say little: both numbers and keys have them.
      all += isNumber ? 0.25 : 1
    }
  }
  return odd / Math.max(all, 1)
}
