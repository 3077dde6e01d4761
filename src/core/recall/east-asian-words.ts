import { EMPTY_WORDS, GENERIC_WORDS, isListed } from './common-words.ts'
import { type LexiconEntry, listingsOf, listingsStarting } from './lexicon.ts'
import { type Word, wordFrom } from './word.ts'

/** What follows a noun to make it a verb, as in "커밋하자" and "배포했어". */
const VERB_SYLLABLES = '하해했할한함합되돼됐된될됨'

/** Particles and endings, of which two can follow each other: "서버에서는". */
const ENDINGS = ` 이라고 이잖아 에서 에게 한테 으로 까지 부터 처럼 보다 마다 이랑 라고 잖아 인데 니까 라서
  에 로 들 야 면 은 는 이 가 을 를 의 도 만 와 과 랑 줘 요`

export function koreanWords(run: string): Word[] {
  if (isListed(EMPTY_WORDS, run)) return []
  if (isListed(GENERIC_WORDS, run)) return wordFrom(run, run.slice(0, 2))
  // A word of one syllable is told from the start of a longer one by standing alone or before a particle.
  const isSyllable = endingLength(run, 1) === run.length - 1 && longestListed(run, 0).length === 0
  const single = isSyllable ? listedWord(listingsOf(run.charAt(0))) : []
  if (single.length > 0) return single
  return segment(run, (rest, followsWord) => {
    // Two syllables stay, or "추가" would lose its "가".
    const stem = koreanStem(rest, followsWord ? 0 : 2)
    return isListed(EMPTY_WORDS, stem) ? [] : pairsOf(stem)
  })
}

function koreanStem(word: string, least: number): string {
  for (let at = least; at < word.length; at++)
    if (VERB_SYLLABLES.includes(word.charAt(at))) return word.slice(0, at)
  const once = word.slice(0, word.length - endingLength(word, least))
  return once.slice(0, once.length - endingLength(once, least))
}

function endingLength(word: string, least: number): number {
  for (let length = Math.min(3, word.length - least); length > 0; length--) {
    if (isListed(ENDINGS, word.slice(-length))) return length
  }
  return 0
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
  if (isListed(EMPTY_WORDS, run)) return []
  if (run.length === 1) return listedWord(listingsOf(run))
  return segment(run, (rest) => rest.split(CHINESE_GRAMMAR).flatMap(pairsOf))
}

/** Takes the lexicon's words out of a run, longest first. What lies between them goes to `readRest`. */
function segment(run: string, readRest: (rest: string, followsWord: boolean) => Word[]): Word[] {
  const words: Word[] = []
  let restStart = 0
  for (let at = 0; at < run.length - 1; at++) {
    const listings = longestListed(run, at)
    if (!listings[0]) continue
    if (at > restStart) words.push(...readRest(run.slice(restStart, at), restStart > 0))
    words.push(...listedWord(listings))
    restStart = at + listings[0].word.length
    at = restStart - 1
  }
  return restStart < run.length ? [...words, ...readRest(run.slice(restStart), restStart > 0)] : words
}

function listedWord(listings: readonly LexiconEntry[]): Word[] {
  return listings[0] ? wordFrom(listings[0].word, listings[0].word, listings) : []
}

function longestListed(run: string, at: number): LexiconEntry[] {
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
