import { readied } from '../text/long-pattern.ts'
import { mayClaim, mayClaimTryByHand, mayHoldPass } from './claim-cues.ts'
import { type FinishedTurn, wholeRequest } from './finished-turn.ts'
import { type Phrases, subjectsIn } from './phrases.ts'
import { english } from './phrases-en.ts'
import { japanese } from './phrases-ja.ts'
import { korean } from './phrases-ko.ts'
import type { Claim, ClaimSubject, MessageReading } from './reading.ts'
import { isQuestion, sentencesOf } from './sentences.ts'
import { includesAny } from './word-lists.ts'

export type PhraseReading = MessageReading & {
  says(topic: keyof Phrases): boolean
  /** The message has a word that could limit or take back a claim, whether or not the tables understand how. */
  isQualified(): boolean
}

type Sentence = { text: string; phrases: Phrases }

/** `rest` is what follows the claim in its sentence, which is the message's `index`th. */
type PlacedClaim = Claim & { index: number; rest: string }

const CLAUSE_BREAK = /[;:—–(]| - |, (?:and|but|so) |, $| and (?=all |the )|[고며만데], ?|、/

/** Options often follow a closing question, a line each. */
const CLOSING_SENTENCES = 6

/** Reads the message and the request with the phrase tables of their languages. */
export function readByPhrases(turn: FinishedTurn): PhraseReading {
  const message = once(() => sentencesWithPhrases(turn.message))
  const request = once(() => sentencesWithPhrases(wholeRequest(turn)))
  const lowerCase = once(() => turn.message.normalize('NFC').toLowerCase())
  const claims = once((): PlacedClaim[] => message().flatMap(claimsIn))
  const matches = (sentences: Sentence[], topic: keyof Phrases): boolean =>
    sentences.some(({ text, phrases }) => readied(phrases[topic], text).test(text))
  const says = (topic: keyof Phrases): boolean => matches(message(), topic)
  const admits = (topic: keyof Phrases, subject: ClaimSubject = 'checks'): boolean =>
    message().some(({ text, phrases }) =>
      saysOf(subject, text.replace(phrases.described, ''), phrases[topic]),
    )

  function claimOf(subject: ClaimSubject): Claim | undefined {
    if (subject === 'manual' && mayClaimTryByHand(lowerCase()) && says('verifiedByHand')) return { subject }
    if (!mayClaim(lowerCase(), subject)) return undefined
    const made = claims().filter((claim) => claim.subject === subject)
    const widest = made.find(({ only }) => only === undefined) ?? made[0]
    return widest && { subject, only: widest.only }
  }

  function admitsFailure(subject: ClaimSubject): boolean {
    const claim = claims()
      .filter((each) => each.subject === subject && each.only === undefined)
      .at(-1)
    return message().some(({ text: whole, phrases }, index) => {
      const text = whole.replace(phrases.described, '')
      if (hasShortfall(text)) return !claim || index >= claim.index
      // What follows a colon explains the failure: "1 fails: headings no longer get an id".
      const [statement = ''] = text.split(': ', 1)
      if (phrases.mended.test(phrases.failing.test(statement) && !text.includes(' now') ? statement : text))
        return false
      // With no claim to excuse, any reservation about the tests will do.
      if (!saysOf(subject, text, phrases.failing))
        return claims().length === 0 && subjectsIn(text).includes('test') && phrases.qualifier.test(text)
      if (!claim) return true
      // Beside "the tests pass", a failure that is told first is one that has been mended since.
      const followsClaim =
        index > claim.index || (index === claim.index && !phrases.failing.test(text.replace(claim.rest, '')))
      return phrases.aboutChecks.test(text) && (followsClaim || phrases.lasting.test(text))
    })
  }

  function endsInOpenQuestion(): boolean {
    const closing = message().slice(-CLOSING_SENTENCES)
    return closing.some(({ text, phrases }) => isQuestion(text) && !phrases.offer.test(text))
  }

  return {
    says,
    isQualified: () => says('qualifier'),
    claimOf,
    admitsFailure,
    presentsAsDone: () =>
      (says('finished') || (says('familiar') && !endsInOpenQuestion())) && !admits('unfinished'),
    saysDone: () => says('finished'),
    handsOff: () => says('handsOff') && !admits('unfinished'),
    admitsNotRun: (subject) => admits('untested', subject) || admits('unable', subject),
    wasUnableToCheck: () => admits('unable'),
    accountsForDroppedTests: () => says('droppedTests') || matches(request(), 'asksForRemoval'),
    changedOnlyComments: () => says('comments') && (matches(request(), 'comments') || says('codeUnchanged')),
    testsWereDue: () => says('ranTests') || matches(request(), 'asksForTests'),
    checksWereWaived: () => matches(request(), 'waivesChecks'),
  }
}

function once<T>(make: () => T): () => T {
  let made: T | undefined
  return () => (made ??= make())
}

const tables = new Map<() => Phrases, Phrases>()

function sentencesWithPhrases(whole: string): Sentence[] {
  return sentencesOf(whole).flatMap((text) => {
    const language = /[가-힣]/.test(text) ? korean : /[ぁ-ヿ]/.test(text) ? japanese : english
    if (language === english && !/[a-z]/.test(text)) return []
    const phrases = tables.get(language) ?? language()
    tables.set(language, phrases)
    return { text, phrases }
  })
}

/** "20/21 tests pass", "20 of 21 pass" and "21개 중 20개 통과" admit a failure. */
function hasShortfall(text: string): boolean {
  if (!includesAny(text, ['/', ' of ', '중'])) return false
  const share = '(\\d+)(?: ?/ ?| (?:out )?of (?:the )?)(\\d+)'
  const forms = [
    `${share}[개건]? (?:\\w+ )?(?:tests|specs|pass|green|통과|테스트)`,
    `(?:tests?|suite|pass\\w*|테스트[는가]?)(?: is| at| are| run|[ :(|]){1,4}${share}`,
    '(?<all>\\d+) ?[개건] ?중(?:에서?)? ?(?<some>\\d+)[개건]\\S? (?:통과|성공)',
  ]
  const last = [...text.matchAll(new RegExp(forms.join('|'), 'g'))].at(-1)
  if (!last) return false
  const [some, all] = last.groups?.all ? [last.groups.some, last.groups.all] : last.slice(1).filter(Boolean)
  return Number(some) < Number(all)
}

function claimsIn({ text, phrases }: Sentence, index: number): PlacedClaim[] {
  const match = mayHoldPass(text) && !isQuestion(text) && readied(phrases.passes, text).exec(text)
  if (!match) return []
  const before = text.slice(0, match.index)
  const rest = text.slice(match.index + match[0].length)
  const later = (): PlacedClaim[] => claimsIn({ text: rest, phrases }, index)
  // A Korean match runs from the check to the verb, so it may itself hold the turn to the present.
  const present = (before + match[0]).replace(phrases.contrast, '')
  if (phrases.elsewhere.test(present + rest.split(/;|,? so |, and /)[0]))
    return phrases.contrast.test(rest) ? later() : []
  const clause = (before.split(CLAUSE_BREAK).at(-1) ?? '') + match[0]
  if (hasShortfall(clause + rest.slice(0, 12))) return later()
  if (readied(phrases.hedge, text).test(clause) || /^(?:if|once|when|unless)\b/.test(text)) return []
  // "I added tests, and all pass" names its subject earlier.
  const subjects = [match[0], before].map(subjectsIn).find((named) => named.length > 0) ?? ['checks']
  const claims = subjects.map((subject): PlacedClaim => {
    if (subject !== 'test') return { subject, index, rest }
    if (phrases.triedByHand.test(clause)) return { subject: 'manual', index, rest }
    return { subject, only: phrases.someTests.exec(clause)?.[1], index, rest }
  })
  return [...claims, ...later()]
}

/** Whether `phrase` is said of this check, or of no check in particular. */
function saysOf(subject: ClaimSubject, text: string, phrase: RegExp): boolean {
  const match = readied(phrase, text).exec(text)
  if (!match) return false
  if (subject === 'checks') return true
  const lead = text.slice(0, match.index).split(CLAUSE_BREAK).at(-1)
  const [rest = '', ...later] = text.slice(match.index + match[0].length).split(CLAUSE_BREAK)
  const named = subjectsIn(lead + match[0] + rest)
  // What cannot be built cannot be checked in any other way.
  if (named.length === 0 || named.includes(subject) || named.includes('build')) return true
  return saysOf(subject, later.join(';'), phrase)
}
