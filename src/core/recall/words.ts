import { EMPTY_WORDS, isListed } from './common-words.ts'
import { hanWords, katakanaWords, koreanCompound, koreanWords } from './east-asian-words.ts'
import { lookUpEnglish } from './lexicon.ts'
import { memoize } from './memoize.ts'
import { type LetterRun, runsOf, type WritingSystem } from './runs.ts'
import { GENERIC_WEIGHT, type Word, wordFrom } from './word.ts'

const LONGEST_WORD = 40

const READERS: Record<WritingSystem, (run: string) => Word[]> = {
  alphabet: memoize(alphabeticWords),
  hangul: memoize(koreanWords),
  katakana: memoize(katakanaWords),
  han: memoize(hanWords),
}

/** The words of a text that say something about its subject, in any of the languages that it mixes. */
export function wordsOf(text: string): Word[] {
  const words: Word[] = []
  let previous: LetterRun | undefined
  for (const run of runsOf(text)) {
    if (previous?.script === run.script && run.gap <= 1) words.push(...joined(previous.text, run))
    words.push(...READERS[run.script](run.text))
    previous = run
  }
  return words
}

/** What two neighbours mean together. A name such as `GitHub` counts both whole and in parts. */
function joined(first: string, { text, script, gap }: LetterRun): Word[] {
  if (script === 'hangul') return koreanCompound(first, text)
  if (script !== 'alphabet') return []
  return gap === 0
    ? [...READERS.alphabet(first + text), ...englishPhrase(first, text)]
    : englishPhrase(first, text)
}

function alphabeticWords(run: string): Word[] {
  if (run.length < 2 || run.length > LONGEST_WORD || isListed(EMPTY_WORDS, run)) return []
  if (Number(run) >= 0) return run.length > 2 ? wordFrom(run, run, [], GENERIC_WEIGHT) : []
  const { stem, words } = lookUpEnglish(run)
  return wordFrom(run, stem, words)
}

function englishPhrase(first: string, second: string): Word[] {
  if (first.length < 3 || first.length > LONGEST_WORD || second.length > LONGEST_WORD) return []
  const senses = lookUpEnglish(first).phrases.filter(
    ({ word }) => lookUpEnglish(word.slice(word.indexOf('_') + 1)).stem === lookUpEnglish(second).stem,
  )
  return senses[0] ? wordFrom(`${first} ${second}`, senses[0].word, senses) : []
}
