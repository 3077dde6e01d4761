import { EMPTY_WORDS, isListed } from './common-words.ts'
import { hanWords, katakanaWords, koreanCompound, koreanWords } from './east-asian-words.ts'
import { lookUpEnglish } from './lexicon.ts'
import { memoize } from './memoize.ts'
import { GENERIC_WEIGHT, type Word, wordFrom } from './word.ts'

/** Runs of one script: alphabets, Hangul, katakana, Han. Hiragana is mostly grammar, and is passed over. */
const RUN = /[a-z\d\u00c0-\u024f\u0370-\u1fff]+|[가-힣]+|[ァ-ヺー]+|[一-鿿々]+/g

/** Put between the halves of a name such as `GitHub`, which counts both whole and in parts. */
const JOINT = '\u200b'

const LONGEST_WORD = 40

const isAlphabetic = (run: string): boolean => run < '\u2000'
const isHangul = (run: string): boolean => run >= '가'

/** The words of a text that say something about its subject, in any of the languages that it mixes. */
export function wordsOf(text: string): Word[] {
  const normal = text
    .normalize('NFKC')
    .replace(/([a-z]{2})(?=[A-Z][a-z])/g, `$1${JOINT}`)
    .toLowerCase()
    .replace(/['’](?=(?:[stm]|re|ve|ll)\b)/g, '')
  const words: Word[] = []
  let previous = ''
  let previousEnd = -2
  for (const { 0: run, index } of normal.matchAll(RUN)) {
    if (index === previousEnd + 1) {
      if (normal[previousEnd] === JOINT) words.push(...wordsOfRun(previous + run))
      if (isAlphabetic(previous) && isAlphabetic(run)) words.push(...englishPhrase(previous, run))
      else if (isHangul(previous) && isHangul(run)) words.push(...koreanCompound(previous, run))
    }
    words.push(...wordsOfRun(run))
    previous = run
    previousEnd = index + run.length
  }
  return words
}

const wordsOfRun = memoize((run): Word[] => {
  if (isListed(EMPTY_WORDS, run)) return []
  if (isAlphabetic(run)) return alphabeticWords(run)
  if (isHangul(run)) return koreanWords(run)
  return run >= 'ァ' && run < '一' ? katakanaWords(run) : hanWords(run)
})

function alphabeticWords(run: string): Word[] {
  if (run.length < 2 || run.length > LONGEST_WORD) return []
  if (Number(run) >= 0) return run.length > 2 ? wordFrom(run, run, [], GENERIC_WEIGHT) : []
  const { stem, words } = lookUpEnglish(run)
  return wordFrom(run, stem, words)
}

function englishPhrase(first: string, second: string): Word[] {
  if (first.length < 2 || first.length > LONGEST_WORD || second.length > LONGEST_WORD) return []
  const senses = lookUpEnglish(first).phrases.filter(
    ({ word }) => lookUpEnglish(word.slice(word.indexOf('_') + 1)).stem === lookUpEnglish(second).stem,
  )
  return senses[0] ? wordFrom(`${first} ${second}`, senses[0].word, senses) : []
}
