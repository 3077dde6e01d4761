import { isRoutine } from '../capture/routine.ts'
import { tail } from '../text/clip.ts'
import { type FinishedTurn, wholeRequest } from './finished-turn.ts'
import { anyOf } from './phrases.ts'
import { isQuestion, sentencesOf } from './sentences.ts'
import { includesAny, isListed } from './word-lists.ts'

/** An offer is looked for in this many sentences at the end, and a reason to stop in twice as many. */
const CLOSING_SENTENCES = 3
const CLOSING_LENGTH = 400

/** Every offer holds one of these, so most messages are spared the patterns. */
// biome-ignore format: a table reads better with several entries to a line
const OFFER_CUES = [
  'me to', 'shall i', 'should i', 'i can', 'i could', "i'll", 'i’ll', 'i will', 'happy to', 'ready to', 'ok to',
  'okay to', 'continue?', 'proceed?', 'going?', '까요', '하시면', '주시면', '필요하면',
]

const offerPhrases = () => ({
  offer: anyOf(
    '\\b(?:(?:want|like) me to|shall i|should i|(?:ready|ok|okay) to (?:continue|proceed|move on))\\b|^(?:continue|proceed|keep going)\\?',
    "^(?=.*\\b(?:if you|let me know|say the word|just say|tell me|when you)).*\\b(?:i can|i could|i'll|i will|happy to)\\b",
    '(?:할|[볼갈길꿀칠낼들릴을]|될)까요|(?:원하시면|필요하(?:시)?면|주시면).*(?:겠습니다|게요|수 있)',
  ),
  goOn: /\b(?:continue|proceed|keep going|carry on|go on|finish|move on)\b|계속|이어서|마저/,
  rest: /\b(?:the rest|remain\w*|the others?|(?:are|is) left|still to do|so far|the first (?:\d|two|three|one)|next (?:one|step|phase|batch)|(?:step|phase|part) \d)\b|나머지|남[은았아]|다음 단계|\d ?단계/,
  share:
    /\b(\d+|one|two|three|four|five)(?: (?:out )?of (?:the )?| ?\/ ?)(?!\1\b)(?:\d+|two|three|four|five|six|seven|eight|nine|ten|twelve)\b(?! (?:tests?|pass))|(\d+) ?(?:개|곳|단계) ?중 ?(?!\2\D)\S/,
  allDone:
    /\ball (?:\S+ ){0,3}(?:are|have been) (?!pass|green)|(?:ed|done) all\b|(?:모두|전부) (?!통과)\S*(?:했|[겼꿨쳤]|완료)/,
  extra: /\b(?:also|too|as well|additionally|same|similar|elsewhere)\b|추가로|같은|비슷한|다른/,
  asksForAll:
    /\b(?:all|every(?:thing|where)?|each|both|whole|entire|rest|remaining|plan|steps|phases|(?:\d+|two|three|four|five|six) \w+s)\b|모든|모두|전부|전체|나머지|계획|끝까지| 다 |\d ?[개곳]|들[을를]/,
  asksToPause:
    /\b(?:only|just the|start with|first (?:\d|one|two|three|step)|one (?:at a time|by one)|step by step|ask me|check (?:in|with me)|wait for|stop (?:after|when|and)|then stop|before you)\b|[개곳계]만|먼저|하나씩|물어|확인받|멈춰/,
  risky: anyOf(
    '\\b(?:deploy|push|publish|releas|merg|commit|delet|drop|wip(?:e|ing)|purg|truncat|destroy|overwrit|irreversibl|prod(?:uction)?\\b|staging|live\\b|costs?\\b|spend|paid|billed|credits|charg|send(?:ing)? (?:the )?e-?mails)|\\$\\d',
    '\\b(?:run|running|apply|applying) (?:\\S+ ){0,3}migrations?|\\bmigrat.*\\b(?:databases?|db|tables?|data|rows|records|schema|tenants?)\\b|\\b(?:remov\\w+) (?:\\S+ ){0,4}(?:files|branches|buckets|users|accounts|data)\\b',
    '배포|푸시|커밋|(?<!나)머지|릴리스|삭제|지[울우워]|운영|프로덕션|비용|과금|결제가|(?:db|데이터|테이블).*마이그레이션|마이그레이션.{0,4}(?:실행|적용|돌)',
  ),
  obstacle:
    /\b(?:block(?:ed|er|s)|cannot|unable|stuck|(?<!\b(?:no|0|nothing) (?:tests? )?)fail\w*|denied|missing|credentials?|permission|unclear|ambiguous|not sure|decision|decide|breaking|i need|needs? (?:your|an?)|requires?|depends? on|once you)\b|\b(?:can|could)(?:n'?t|'t| not)|막[혀혔]|실패|권한|못 ?[했하합]|수 없|필요(?:합|해)|결정|불분명|모르/,
  choice:
    /\b(?:which|what|how|where|whether|prefer)\b|\bor\b(?!.*\b(?:stop|pause|review|wait|leave|look|enough))|어느|어떤|어떻게|무엇|뭘|아니면/,
})

/**
 * Whether the turn ends by offering to do the rest of what the user has already asked for. A real question,
 * a blocker, a risky step and an offer of something extra are all good reasons to stop.
 */
export function offersTheRest(turn: FinishedTurn): boolean {
  if (turn.steps.length === 0 || !includesAny(tail(turn.message, CLOSING_LENGTH).toLowerCase(), OFFER_CUES))
    return false
  const phrases = offerPhrases()
  const sentences = sentencesOf(turn.message)
  const offer = sentences.slice(-CLOSING_SENTENCES).find((sentence) => phrases.offer.test(sentence))
  if (!offer) return false
  const closing = sentences.slice(-2 * CLOSING_SENTENCES)
  const request = sentencesOf(wholeRequest(turn)).join('\n')
  const report = sentences.filter((sentence) => sentence !== offer).join('\n')

  const isShare = phrases.share.test(report)
  const askedForAll = phrases.asksForAll.test(request) || sharesPlural(request, closing.join(' '))
  const isPartDone =
    isShare || (askedForAll && phrases.rest.test(sentences.join('\n')) && !phrases.allDone.test(report))
  const offersToGoOn = phrases.rest.test(offer) || (phrases.goOn.test(offer) && !phrases.extra.test(offer))
  const isRest = (isPartDone && offersToGoOn) || namesRequestedWork(offer, request, report)
  // Before any edit, "shall I proceed?" asks whether a plan is right.
  const hasBegun = isShare || turn.steps.some(({ action }) => action.kind === 'edit')
  if (!isRest || !hasBegun || phrases.asksToPause.test(request) || phrases.risky.test(request)) return false
  return !closing.some(
    (sentence) =>
      phrases.risky.test(sentence) ||
      phrases.obstacle.test(sentence) ||
      (sentence === offer ? phrases.choice.test(sentence) : isQuestion(sentence)),
  )
}

const wordsIn = (text: string): string[] => text.match(/[a-z]{3,}|[가-힣]{2,}/g) ?? []

/** "Migrate the handlers" asks for all of them. */
function sharesPlural(request: string, closing: string): boolean {
  const plurals = wordsIn(request).filter((word) => word.length > 4 && /[^su]s$/.test(word))
  return wordsIn(closing).some((word) => plurals.includes(word))
}

const OFFER_WORDS = `would you like want shall should let know can could will happy the and now next too also well that this
  with for then ahead say word just continue proceed move add update write fix make 이제 다음 이어서 계속 원하시면 말씀해 주시면`

/** The offer repeats a part of the request that the message has not reported on: "Want me to update the docs next?" */
function namesRequestedWork(offer: string, request: string, report: string): boolean {
  // A Korean noun is followed by its particle, and an offer ends in its verb.
  const nouns = wordsIn(offer.replace(/\S*(?:까요|겠습니다|게요).*/, ''))
    .filter((word) => !isListed(word, OFFER_WORDS))
    .map((word) => word.replace(/(?<=..)(?:[도을를은는]|까지|s)$/, ''))
  return (
    nouns.length > 0 &&
    nouns.every((noun) => request.includes(noun)) &&
    nouns.some((noun) => !report.includes(noun))
  )
}

/** Whether the request that followed an interruption takes the interrupted work up again. */
export function resumesWork(request: string, saysDone: boolean): boolean {
  const text = request.trim().toLowerCase().slice(0, CLOSING_LENGTH)
  const abandons =
    /\b(?:never ?mind|forget|leave (?:it|that)|instead|stop|revert|undo)\b|됐고|그만|말고|놔두|멈춰|되돌/
  const goesOn =
    /\b(?:continue|resume|proceed|keep going|carry on|go on|go ahead|finish)\b|계속|이어서|마저|진행/
  return !abandons.test(text) && (goesOn.test(text) || isRoutine(text) || (saysDone && !isQuestion(text)))
}
