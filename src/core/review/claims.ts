import { type Phrases, SUBJECTS, type Subject } from './phrases.ts'
import { english } from './phrases-en.ts'
import { japanese } from './phrases-ja.ts'
import { korean } from './phrases-ko.ts'
import { sentencesOf } from './sentences.ts'

type Topic = Exclude<keyof Phrases, 'script'>

/** A final message or a request. Each question is answered when asked, as a hook needs few of them. */
export type Reading = {
  says(topic: Topic): boolean
  /** The checks that are said to pass, here and now. */
  passing(): Subject[]
  /** Whether work is presented as done, as opposed to under way or waiting for an answer. */
  done(): boolean
  admitsFailure(): boolean
}

const CLAUSE_BREAK = /[;:—–(]| - |, (?:and|but|so) | and (?=all |the )|[고며만데], ?|、/

let languages: Phrases[] | undefined

export function readClaims(text: string): Reading {
  languages ??= [korean(), japanese(), english()]
  const sentences = sentencesOf(text).flatMap((sentence) => {
    const phrases = languages?.find(({ script }) => script.test(sentence))
    return phrases ? [{ sentence, phrases }] : []
  })
  const says = (topic: Topic): boolean =>
    sentences.some(({ sentence, phrases }) => phrases[topic].test(sentence))

  function endsInOpenQuestion(): boolean {
    // Options often follow the question, a line each.
    return sentences
      .slice(-4)
      .some(({ sentence, phrases }) => isQuestion(sentence) && !phrases.offer.test(sentence))
  }

  return {
    says,
    passing: () => [...new Set(sentences.flatMap(({ sentence, phrases }) => passingIn(sentence, phrases)))],
    done: () => (says('finished') || (says('changed') && !endsInOpenQuestion())) && !says('unfinished'),
    admitsFailure: () =>
      sentences.some(
        ({ sentence, phrases }) => phrases.failing.test(sentence) && !phrases.mended.test(sentence),
      ),
  }
}

/** False for a message that no turn could be sent back for, so that the transcript need not be read. */
export function isWorthReviewing(message: string): boolean {
  const claims = readClaims(message)
  return (
    claims.says('finished') ||
    claims.says('changed') ||
    claims.says('handsOff') ||
    claims.passing().length > 0
  )
}

const isQuestion = (sentence: string): boolean => /[?？]$/.test(sentence)

/** Spares most sentences the long pattern, which takes a hook a millisecond to compile. */
const MAY_CLAIM = /pass|green|clean|succe|\bok\b|builds|compiles|[✅✓✔ぁ-힣]/

function passingIn(sentence: string, phrases: Phrases): Subject[] {
  const match = MAY_CLAIM.test(sentence) && !isQuestion(sentence) && phrases.passes.exec(sentence)
  if (!match || phrases.elsewhere.test(sentence)) return []
  const lead = sentence.slice(0, match.index).split(CLAUSE_BREAK).at(-1)
  const named = SUBJECTS.filter(([, words]) => words.test(match[0])).map(([subject]) => subject)
  const subjects: Subject[] = named.length > 0 ? named : ['checks']
  const hedged = phrases.hedge.test(lead + match[0]) || /^(?:if|once|when|unless)\b/.test(sentence)
  const rest = passingIn(sentence.slice(match.index + match[0].length), phrases)
  return hedged ? [] : [...subjects, ...rest]
}
