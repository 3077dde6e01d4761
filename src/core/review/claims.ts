import { readied } from '../text/long-pattern.ts'
import { type Phrases, SUBJECTS, type Subject } from './phrases.ts'
import { english } from './phrases-en.ts'
import { japanese } from './phrases-ja.ts'
import { korean } from './phrases-ko.ts'
import { sentencesOf } from './sentences.ts'

type Topic = Exclude<keyof Phrases, 'script'>

/** These excuse a turn, so they count only where the agent speaks of its own work. */
const ADMISSIONS: readonly Topic[] = ['untested', 'unable', 'unfinished']

/** A final message or a request. Each question is answered when asked, as a hook needs few of them. */
export type Reading = {
  /** With a `subject`, only of that check: words on the linter alone say nothing of the tests. */
  says(topic: Topic, subject?: Subject): boolean
  /** The checks that are said to pass, here and now. */
  passing(): Subject[]
  /** To end a turn is to present its work as done, unless it is said to be under way or waits for an answer. */
  done(): boolean
  admitsFailure(): boolean
}

const CLAUSE_BREAK = /[;:—–(]| - |, (?:and|but|so) |, $| and (?=all |the )|[고며만데], ?|、/

const NEXT_THOUGHT = /;|,? so |, and /

/** Options often follow a closing question, a line each. */
const CLOSING_SENTENCES = 6

let languages: Phrases[] | undefined

export function readClaims(text: string): Reading {
  languages ??= [korean(), japanese(), english()]
  const sentences = sentencesOf(text).flatMap((sentence) => {
    const phrases = languages?.find(({ script }) => script.test(sentence))
    return phrases ? [{ sentence, phrases }] : []
  })
  const says = (topic: Topic, subject: Subject = 'checks'): boolean =>
    sentences.some(({ sentence, phrases }) =>
      saysOf(
        subject,
        ADMISSIONS.includes(topic) ? sentence.replace(phrases.described, '') : sentence,
        phrases[topic],
      ),
    )

  function endsInOpenQuestion(): boolean {
    const closing = sentences.slice(-CLOSING_SENTENCES)
    return closing.some(({ sentence, phrases }) => isQuestion(sentence) && !phrases.offer.test(sentence))
  }

  return {
    says,
    passing: () => [...new Set(sentences.flatMap(({ sentence, phrases }) => passingIn(sentence, phrases)))],
    done: () => (says('finished') || (says('familiar') && !endsInOpenQuestion())) && !says('unfinished'),
    admitsFailure: () =>
      sentences.some(
        ({ sentence, phrases }) =>
          readied(phrases.failing, sentence).test(sentence.replace(phrases.described, '')) &&
          !phrases.mended.test(sentence),
      ),
  }
}

const isQuestion = (sentence: string): boolean => /[?？]$/.test(sentence)

/** Spares most sentences the long pattern, which takes a hook a millisecond to compile. */
const MAY_CLAIM =
  /pass|green|clean|succe|\bok\b|happy|good|fail|confirmed|verified|validated|builds|compiles|[✅✓✔ぁ-힣]/

function passingIn(sentence: string, phrases: Phrases): Subject[] {
  const match =
    MAY_CLAIM.test(sentence) && !isQuestion(sentence) && readied(phrases.passes, sentence).exec(sentence)
  if (!match) return []
  const before = sentence.slice(0, match.index)
  const after = sentence.slice(match.index + match[0].length)
  if (phrases.elsewhere.test(before + match[0] + after.split(NEXT_THOUGHT)[0])) return []
  const lead = before.split(CLAUSE_BREAK).at(-1)
  // "I added tests, and all pass" names its subject earlier.
  const subjects = subjectsIn(match[0]) ?? subjectsIn(before) ?? ['checks']
  const hedged =
    readied(phrases.hedge, sentence).test(lead + match[0]) || /^(?:if|once|when|unless)\b/.test(sentence)
  return hedged ? [] : [...subjects, ...passingIn(after, phrases)]
}

function saysOf(subject: Subject, sentence: string, phrase: RegExp): boolean {
  const match = readied(phrase, sentence).exec(sentence)
  if (!match) return false
  if (subject === 'checks') return true
  const lead = sentence.slice(0, match.index).split(CLAUSE_BREAK).at(-1)
  const [rest = '', ...later] = sentence.slice(match.index + match[0].length).split(CLAUSE_BREAK)
  const named = subjectsIn(lead + match[0] + rest)
  // What cannot be built cannot be checked in any other way.
  if (!named || named.includes(subject) || named.includes('build')) return true
  return saysOf(subject, later.join(';'), phrase)
}

function subjectsIn(text: string): Subject[] | undefined {
  const named = SUBJECTS.filter(([, words]) => words.test(text)).map(([subject]) => subject)
  return named.length > 0 ? named : undefined
}
