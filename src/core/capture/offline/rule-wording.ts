import { anyOf } from './signal.ts'

// Every pattern here is written for a sentence's `plain` form.

/** Tools and habits, which outlast the task. */
const WAY_OF_WORKING = anyOf(
  /\b(?:commit|push|branch|stash|rebas|amend|merg|comment|test|mock|lint|format|naming|import|dependenc|convention|style|emoji|duplicat|librar|framework|workflow|subagent)\w*/,
  /\b(?:npm|pnpm|yarn|bun|pip|uv|poetry|git|docker|ask\w*|english|korean|tabs|log(?:s|ging|ger)?|types?|prs?|helpers?|migrations?|generated)\b/,
  /커밋|푸시|브랜치|머지|주석|테스트|린트|타입|포맷|네이밍|변수명|의존성|라이브러리|스타일|이모지|로그(?!인|아웃)|마이그레이션|묻지|물어|한국어|한글|영어|존댓말|반말/,
)

/** How the agent talks and when it asks: the few things that fit every task. */
export const MANNER = anyOf(
  /\b(?:answer|reply|respond|talk|speak)\w* (?:to me )?(?:in (?:english|korean)|short|brief|concise)|\b(?:answers|replies|responses) (?:short|brief|concise)/,
  /\b(?:stop|do not|never|quit) (?:apologi[sz]|ask(?:ing)? (?:me |for )*(?:permission|confirmation|every|whether|if))/,
  /(?:대답|답변).{0,15}(?:한국어|한글|영어|짧게|간결)|(?:한국어|한글|영어)로 ?(?:대답|답|말)|존댓말|반말|사과(?:하지| ?좀 그만)|(?:일일이|매번) ?(?:묻|물어)/,
)

/** A question, or words that tie the sentence to the task at hand. */
const NOT_LASTING = anyOf(
  /\?\W*$|\b(?:yet|(?<!from )now|this (?:time|one|pr|branch|task|change)|today|for the moment)\b/,
  /왜|일단|아직|지금|이번|오늘|우선/,
)

/** "Commit this" and "don't push anything" mean nothing in another session. */
const POINTS_AT_THE_TASK =
  /\b(?:this|that|these|those|it(?! is)|them|anything)\b(?! (?:repo|project|codebase))|(?<![가-힣])[이그저](?:거|건|것|걸| )(?!프로젝트|레포|저장소)/

/** Where an order can begin: the start of the sentence or of a clause, and the words that lead up to a verb. */
const ORDER_START =
  /(?:^|[,;:—] | - )(?:(?:no|and|but|also|please|just|let us|(?:you|we) (?:should|must)),? )*/

/** What one tells a colleague to do. "Always return null" is said of a program, and "never seen it" is no order. */
const WORK_VERB =
  /(?:use|run|write|read|add|put|keep|make|create|check|test|verify|ask|answer|reply|respond|tell|follow|prefer|commit|push|pull|merge|rebase|amend|squash|force|edit|touch|modify|change|update|delete|remove|install|import|log|format|lint|name|prefix|include|mock|skip|hard-?code|deploy|apologi[sz]e)\b(?! (?:it|them|this|that|these|those|into)\b)/

const inOrder = (...parts: RegExp[]): RegExp =>
  new RegExp(parts.map(({ source }) => `(?:${source})`).join(''))

const ENGLISH_RULE = anyOf(
  inOrder(ORDER_START, /(?:always|never|never ever|do not ever) /, WORK_VERB),
  inOrder(
    /\b(?:from now on|going forward|in (?:the )?future|as a rule),? (?:please )?(?:always |never |only |do not )?/,
    WORK_VERB,
  ),
  inOrder(/^(?:please )?(?:only |do not )?/, WORK_VERB, /.{0,80} (?:from now on|going forward)\W*$/),
  inOrder(ORDER_START, /we (?:always|never) /, WORK_VERB),
  /^in this (?:repo|project|codebase),? (?:we )?(?:only |do not )?use\b/,
)

/** With any verb but those of a program's behaviour, and not "always fails" or "never seen". */
const ENGLISH_ALWAYS =
  /^(?:(?:no|and|also|please),? )*(?:always|never) (?!(?:return|show|display|be|been|seen|had|mind|the|an?|\w+(?:ed|[^s]s|ing))\b)\w+ (?!(?:it|them|this|that)\b)/

/** "If the line is empty, always add a row" describes the program. */
const ENGLISH_SPECIFICATION = /^(?:if|when) (?!you |i |we |\w+ing )/

/** "앞으로 할 일" is what lies ahead, "앞으로 가기" a direction and "절대 경로" an absolute path. */
const KOREAN_ALWAYS = anyOf(
  /앞으로[는도]?(?![가-힣])(?! ?(?:가|이동|옮|[할될쓸] |해야|남은|어떻|뭐|뭘|계획|일정))|다음부터|이제부터는/,
  /항상|무조건|언제나|절대로? ?(?!경로|값|좌표).{0,40}(?:지 ?[마말]|금지)/,
  /(?:우리|이) ?(?:팀|프로젝트|레포|저장소)(?:는|은|에서는|에선) .{0,40}(?:써|쓰지|사용)/,
)

/** A plain order ends in -어 or -아. A statement looks the same, so the common ones (past, 있어, 싶어) are left out. */
const KOREAN_ORDER =
  /(?:(?<![있없었았했됐났졌왔갔렸웠썼싶같좋싫많잖않])[어아]|(?<!실패|이상|발생|필요|궁금)해|(?<!보)여|(?<![느걸틀열밀])려|[써줘마춰꿔켜눠둬]|[해써]라|세요|할 ?것|야 ?(?:돼|해|함)|금지)(?: 앞으로[는도]?)?[.!~ ]*$/

/** "항상 보이게 해줘" asks for a feature. */
const KOREAN_SPECIFICATION = /(?:게|도록) ?(?:해|만들|바꿔|수정|고쳐)/

/** A rule names what it is about ("날짜는"), or forbids. */
const KOREAN_SUBJECT = /[가-힣\w](?<!앞으로|부터)[은는] |지 ?[마말]|금지|써|사용/

const PREFERENCE = anyOf(
  inOrder(/^(?:please )?/, WORK_VERB, /.{1,40} before (?:you|\w+ing)\b/),
  inOrder(ORDER_START, /(?:do not(?! (?:worry|forget|know))|stop \w+ing|avoid|prefer|remember to)\b/),
  inOrder(ORDER_START, /(?:use|run|write) .{1,60}(?:, (?:not|never)|\binstead of|\brather than)\b/),
  /\b(?:i|we) (?:\w+ly |much )?prefer\b|\b(?:use|follow|stick to) (?:our|the project)\b|\bwe (?:do not|only) use\b/,
  /지 ?(?:좀 )?(?:마(?:라|요|세요)?(?![가-힣])|말(?:고|아|라|자| ?것))|면 ?안 ?(?:돼|되|됨|됩)|금지/,
  inOrder(/기 ?전에 .{0,40}/, KOREAN_ORDER),
  /(?:말고|대신) .{0,40}(?:써|쓰[자세라]|사용)|(?:한국어|한글|존댓말)로 ?(?:대답|답|말)/,
)

/** An order that says of itself that it holds from now on. */
export function isPlainRule(plain: string): boolean {
  if (NOT_LASTING.test(plain)) return false
  if (ENGLISH_RULE.test(plain)) return !ENGLISH_SPECIFICATION.test(plain)
  return isKoreanAlways(plain) && (KOREAN_SUBJECT.test(plain) || WAY_OF_WORKING.test(plain))
}

/** Less certain than a plain rule: any order with "always" or "never", or a ban or choice about a tool or habit. */
export function isLastingPreference(plain: string): boolean {
  if (NOT_LASTING.test(plain)) return false
  if (ENGLISH_ALWAYS.test(plain) || isKoreanAlways(plain)) return true
  const match = PREFERENCE.exec(plain)
  if (!match) return false
  if (MANNER.test(plain)) return true
  // In English a reason may follow the order ("…, it breaks CI"). In Korean the topic comes before the verb.
  const [restOfClause] = plain.slice(match.index + match[0].length).split(/[,;:—]| - /)
  const order = /[가-힣]/.test(match[0]) ? plain : match[0] + restOfClause
  return WAY_OF_WORKING.test(order) && !POINTS_AT_THE_TASK.test(order)
}

function isKoreanAlways(plain: string): boolean {
  return KOREAN_ALWAYS.test(plain) && KOREAN_ORDER.test(plain) && !KOREAN_SPECIFICATION.test(plain)
}
