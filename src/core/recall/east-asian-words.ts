import { EMPTY_WORDS, GENERIC_WORDS, isListed } from './common-words.ts'
import { type Listing, listingsOf, listingsStarting } from './lexicon.ts'
import { type Word, wordFrom } from './word.ts'

const KOREAN_VERB = '(?:하|해|했|할|한|함|합|되|돼|됐|된|될|됨|시키|시켜).*'
const KOREAN_PARTICLE =
  '(?:에서|에게|한테|으로|까지|부터|처럼|보다|마다|이랑|에|로|들)[은는도만이을의]?|이?(?:라고|잖아|인데|니까|라서|야|면)|[은는이가을를의도만와과랑줘요]'

/** The stem is lazy, so the longest ending wins. It keeps two syllables, or "추가" would lose its "가". */
const KOREAN_STEM = new RegExp(`^(..+?)(?:${KOREAN_VERB}|${KOREAN_PARTICLE})$`)

export function koreanWords(run: string): Word[] {
  if (isListed(GENERIC_WORDS, run)) return wordFrom(run, run.slice(0, 2))
  // A word of one syllable is told from the start of a longer one by standing alone or before a particle.
  const syllable = /^(.)(?:[은는이가을를에도로]|에서|으로)?$/.exec(run)?.[1]
  const single = syllable && longestListed(run, 0).length === 0 ? listedWord(listingsOf(syllable)) : []
  if (single.length > 0) return single
  return segment(run, (rest, before) => {
    const stem = (KOREAN_STEM.exec(before + rest)?.[1] ?? before + rest).slice(before.length)
    return isListed(EMPTY_WORDS, stem) ? [] : pairsOf(stem)
  })
}

/** Korean compounds are written with a space or without, as the writer likes. */
export function koreanCompound(first: string, second: string): Word[] {
  return listedWord(longestListed(first + second, 0).filter(({ word }) => word.length > first.length))
}

export function katakanaWords(run: string): Word[] {
  // The long-vowel mark at the end of a loanword is optional.
  return segment(run, (rest) => (rest.length > 1 ? wordFrom(rest, rest.replace(/ー$/, '')) : []))
}

/** Chinese characters that do the work of grammar. No pair is made across one. */
const CHINESE_GRAMMAR = /[的了是在把给和与吗呢吧啊就都也还很我你他它这那请别被让个着]/

export function hanWords(run: string): Word[] {
  if (run.length === 1) return listedWord(listingsOf(run))
  return segment(run, (rest) => rest.split(CHINESE_GRAMMAR).flatMap(pairsOf))
}

/** Takes the lexicon's words out of a run, longest first. What lies between them goes to `readRest`. */
function segment(run: string, readRest: (rest: string, before: string) => Word[]): Word[] {
  const words: Word[] = []
  let before = ''
  let restStart = 0
  for (let at = 0; at < run.length - 1; at++) {
    const listings = longestListed(run, at)
    if (!listings[0]) continue
    if (at > restStart) words.push(...readRest(run.slice(restStart, at), before))
    words.push(...listedWord(listings))
    before = listings[0].word.slice(-2)
    restStart = at + listings[0].word.length
    at = restStart - 1
  }
  return restStart < run.length ? [...words, ...readRest(run.slice(restStart), before)] : words
}

function listedWord(listings: readonly Listing[]): Word[] {
  return listings[0] ? wordFrom(listings[0].word, listings[0].word, listings) : []
}

function longestListed(run: string, at: number): Listing[] {
  if (run.length - at < 2) return []
  const found = listingsStarting(run.slice(at, at + 2)).filter(({ word }) => run.startsWith(word, at))
  const longest = Math.max(...found.map(({ word }) => word.length))
  return found.filter(({ word }) => word.length === longest)
}

/** With no dictionary to find where words end, each pair of neighbouring letters stands for one. */
function pairsOf(letters: string): Word[] {
  const words: Word[] = []
  const share = Math.max(0.5, 1 / (letters.length - 1))
  for (let at = 0; at < letters.length - 1; at++) {
    const pair = letters.slice(at, at + 2)
    words.push(...wordFrom(pair, pair, [], share))
  }
  return words
}
