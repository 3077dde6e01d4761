import { stemmer } from 'stemmer'
import { EMPTY_WORDS, GENERIC_WORDS, isListed } from './common-words.ts'
import { englishListings, type Listing, listingsStarting, type Sense } from './lexicon.ts'

export type Word = {
  /** As it was typed, in lower case. */
  text: string
  /** What the word's forms have in common. */
  stem: string
  /** Below 1 for a word that fits any request, or for a piece of a longer one. */
  weight: number
  senses: readonly Sense[]
}

const GENERIC_WEIGHT = 0.25

/** Runs of one script: alphabets, Hangul, katakana, Han. Hiragana is mostly grammar, and is passed over. */
const RUN = /([a-z\d\u00c0-\u024f\u0370-\u1fff]+)|([가-힣]+)|[ァ-ヺー]+|[一-鿿々]+/g

/** The words of a text that say something about its subject, in any of the languages that it mixes. */
export function wordsOf(text: string): Word[] {
  const normal = text
    .normalize('NFKC')
    .replace(/([a-z]{2})(?=[A-Z][a-z])/g, '$1\u200b')
    .toLowerCase()
    .replace(/['’](?=[a-z]{1,2}\b)/g, '')
  const words: Word[] = []
  let previous: { run: string; end: number } | undefined
  for (const { 0: run, 1: alphabetic, 2: hangul, index } of normal.matchAll(RUN)) {
    const before = previous && index - previous.end <= 1 ? previous.run : undefined
    if (before && alphabetic) words.push(...joined(before, run, normal[index - 1] === '\u200b'))
    if (before && hangul) words.push(...koreanPhrase(before, run))
    words.push(...remembered(run, alphabetic ? alphabeticWords : hangul ? koreanWords : unspacedWords))
    previous = { run, end: index + run.length }
  }
  return words
}

const MOST_REMEMBERED = 50_000
const wordsByRun = new Map<string, Word[]>()
const listingsByStart = new Map<string, Listing[]>()

function cached<T>(cache: Map<string, T>, key: string, compute: (key: string) => T): T {
  const known = cache.get(key)
  if (known) return known
  if (cache.size >= MOST_REMEMBERED) cache.clear()
  const value = compute(key)
  cache.set(key, value)
  return value
}

const remembered = (run: string, read: (run: string) => Word[]): Word[] => cached(wordsByRun, run, read)

function word(text: string, stem: string, senses: readonly Sense[] = [], share = 1): Word[] {
  if (isListed(EMPTY_WORDS, text)) return []
  return [{ text, stem, senses, weight: share * (isListed(GENERIC_WORDS, text) ? GENERIC_WEIGHT : 1) }]
}

const LONGEST_WORD = 40

function alphabeticWords(run: string): Word[] {
  if (run.length < 2 || run.length > LONGEST_WORD || isListed(EMPTY_WORDS, run)) return []
  if (/^\d+$/.test(run)) return run.length > 2 ? word(run, run, [], GENERIC_WEIGHT) : []
  const stem = stemmer(run)
  return word(
    run,
    stem,
    listingsOf(run).filter((listing) => !listing.word.includes('_')),
  )
}

function listingsOf(run: string): Listing[] {
  return cached(listingsByStart, run, () => (run.length > 1 ? englishListings(stemmer(run)) : []))
}

/** Two English words that the lexicon lists as a phrase, or two halves of a name such as `GitHub`. */
function joined(first: string, second: string, isOneName: boolean): Word[] {
  if (isOneName) return remembered(first + second, alphabeticWords)
  if (first.charCodeAt(0) > 0x7f || first.length > LONGEST_WORD) return []
  const senses = listingsOf(first).filter(
    ({ word }) => word.includes('_') && stemmer(word.slice(word.indexOf('_') + 1)) === stemmer(second),
  )
  return senses[0] ? word(`${first} ${second}`, senses[0].word, senses) : []
}

/** Korean compounds are written with a space or without, as the writer likes. */
function koreanPhrase(first: string, second: string): Word[] {
  const senses = longestListed(first + second, 0)
  const listed = senses[0]?.word ?? ''
  return listed.length > first.length ? word(listed, listed, senses) : []
}

/** Particles and the commonest verb endings. A lazy stem lets the longest ending win. */
const KOREAN_ENDING =
  /^(..+?)(?:(?:하|해|했|할|한|함|합|되|돼|됐|된|될|됨|시키|시켜).*|(?:에서|에게|한테|으로|까지|부터|처럼|보다|마다|이랑|에|로|들)[은는도만이을의]?|[이]?(?:라고|잖아|인데|니까|라서|야|면)|[은는이가을를의도만와과랑줘요])$/

function koreanWords(run: string): Word[] {
  if (isListed(EMPTY_WORDS, run)) return []
  if (isListed(GENERIC_WORDS, run)) return word(run, run.slice(0, 2))
  // A word of one syllable is told from the start of a longer one by standing alone or before a particle.
  const syllable = /^(.)(?:[은는이가을를에도로]|에서|으로)?$/.exec(run)?.[1]
  if (syllable && longestListed(run, 0).length === 0) {
    const senses = listingsAt(`${syllable} `)
    if (senses.length > 0 || run.length === 1) return senses[0] ? word(syllable, syllable, senses) : []
  }
  return segment(run, (rest, followsWord) => {
    const stem = KOREAN_ENDING.exec(followsWord ? `..${rest}` : rest)?.[1]?.replace('..', '') ?? rest
    return isListed(EMPTY_WORDS, stem) ? [] : pairsOf(stem)
  })
}

/** Chinese characters that do the work of grammar. No pair of letters is made across one. */
const CHINESE_GRAMMAR = /[的了是在把给和与吗呢吧啊就都也还很我你他它这那请别被让个着]/

function unspacedWords(run: string): Word[] {
  if (isListed(EMPTY_WORDS, run)) return []
  if (run.charCodeAt(0) < 0x3100)
    return segment(run, (rest) => (rest.length > 1 ? word(rest, rest.replace(/ー$/, '')) : []))
  if (run.length === 1) return listingsAt(`${run} `)[0] ? word(run, run, listingsAt(`${run} `)) : []
  return segment(run, (rest) => rest.split(CHINESE_GRAMMAR).flatMap(pairsOf))
}

/** Takes the lexicon's words out of a run, longest first, and hands what lies between them to `readRest`. */
function segment(run: string, readRest: (rest: string, followsWord: boolean) => Word[]): Word[] {
  const words: Word[] = []
  let restStart = 0
  for (let at = 0; at < run.length - 1; at++) {
    const senses = longestListed(run, at)
    const listed = senses[0]?.word
    if (!listed) continue
    if (at > restStart) words.push(...readRest(run.slice(restStart, at), restStart > 0))
    words.push(...word(listed, listed, senses))
    restStart = at + listed.length
    at = restStart - 1
  }
  return restStart < run.length ? [...words, ...readRest(run.slice(restStart), restStart > 0)] : words
}

const listingsAt = (start: string): Listing[] => cached(listingsByStart, start, listingsStarting)

function longestListed(run: string, at: number): Listing[] {
  if (run.length - at < 2) return []
  const found = listingsAt(run.slice(at, at + 2)).filter(({ word }) => run.startsWith(word, at))
  const longest = Math.max(...found.map(({ word }) => word.length))
  return found.filter(({ word }) => word.length === longest)
}

/** With no dictionary to find where words end, each pair of neighbouring letters stands for one. */
function pairsOf(letters: string): Word[] {
  const count = letters.length - 1
  return Array.from({ length: Math.max(0, count) }, (_, at) => letters.slice(at, at + 2)).flatMap((pair) =>
    word(pair, pair, [], Math.max(0.5, 1 / count)),
  )
}
