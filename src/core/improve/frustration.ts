import { languageOf } from '../text/language.ts'
import { ownLines, withoutMentions } from '../text/own-words.ts'

/** Sources rather than literals, so that they are joined and compiled once, and Korean only when needed. */
const ENGLISH_SIGNS = [
  // Having to repeat oneself.
  "i(?:'ve| have)? (?:already |just |literally )?told you|i (?:already|just|literally) (?:said|asked)",
  'how many (?:more )?times (?:do|have|must|did) i|(?:second|third|fourth|\\d+(?:nd|rd|th)) time (?:i|you|now)',
  "you(?:'re| are)? (?:keep|kept|still|never|always)|(?:not|n't) listening|not what i (?:asked|said|wanted)",
  "still (?:not|no|broken|wrong|fail\\w*|crash\\w*|the same|(?:does|is|do|ca|wo|did)n'?t)",
  "(?:does|did|is)(?:n'?t| not) (?:even )?work\\w*|not working|same (?:error|mistake|bug|problem)",
  // Blame.
  "you (?:just )?(?:broke|ignored|forgot|lied|messed|ruined|didn'?t even)|who (?:told|asked) you",
  'why (?:did|do|would|are) you|what are you doing|what(?: is|.s) wrong with you|stop (?:\\w+ing|it)',
  // Exasperation.
  'wtf|ffs|omg|ugh+|argh+|come on|seriously(?=[?!,.])|are you (?:kidding|serious)|for god.?s sake',
  'what the (?:hell|heck)|fuck\\w*|(?:bull)?shit|damn\\w*|stupid|useless|ridiculous|annoying|frustrat\\w+',
]

/** "Try again" and "can you run it again" are orders. With its marks, "again?!" is still one sign. */
const AGAIN =
  "\\bagain\\b(?<!\\b(?:try|run|check|test|explain|look|read|do|can|please|let's)\\b[^.,!?\\n]{0,60})[?!]*"

const KOREAN_SIGNS = [
  '왜(?= ?[가-힣]{0,4}[했햇웠웟꿨꿧쳤쳣렸렷])|왜 ?(?:이래|이러|그래|그러는|이렇게|이 ?모양)|왜(?= ?(?:또|자꾸|계속|안 |맘대로|마음대로))|뭐 ?하는 ?거|뭐 ?하냐|면 ?(?:어떡|어쩌)|어쩌라고',
  // "안 되면" is a condition, and "하면 안 돼" a rule.
  '(?<!면 ?)안 ?(?:돼|되잖|되네|되는데|되냐|된다|됨|됐)',
  // "또" also means "and": "또는", "또 하나", "또 다른".
  '(?<![가-힣]|그리고 )또(?![가-힣]| ?(?:하나|한 ?가지|한 ?개|다른|뭐|어떤|필요|추가|있))',
  '몇 ?번을|몇 ?번째|몇 ?번이나|[두세네] ?번째(?:야|다| 말)|잖아|했을 ?텐데|라니까|[됐했쳤된한]다며|라고(?=[!.]|$)',
  '자꾸|맨날|아직도|여전히|그대로(?:야|네|잖|인데)|똑같(?:잖|네|은 (?:실수|에러|오류))',
  '(?:맘|마음|멋)대로|나(?:보고|더러)|누가 .{0,20}(?:래|랬)|하지 ?말라|제발|제대로 ?좀|그만 ?(?:좀|해)',
  '짜증|답답|미치겠|돌겠|빡치|빡쳐|열받|화나|어이없|장난(?:해|하)|도대체|대체 (?:왜|뭐|뭘)|씨발|시발|ㅅㅂ|ㅡㅡ|;;',
  '(?<![가-힣])(?:야(?=[ ,!])|아 ?진짜|아오|아놔|어휴|에휴|하아|하(?=\\.\\.)|아니(?= ?(?:왜|진짜|그게|내가)))',
]

/**
 * The distinct signs in what the person wrote themselves, as typed but in lower case.
 * `keywords` are literal text and replace the built-in signs.
 */
export function signsOfFrustration(text: string, keywords?: readonly string[]): string[] {
  const said = fold(ownLines(text).map(withoutMentions).join('\n'))
  const signs = keywords ? keywordsIn(said, keywords) : builtInSignsIn(said)
  // "안 돼" and "안돼" are one sign.
  const distinct = new Map<string, string>()
  for (const sign of signs) {
    const unspaced = sign.replaceAll(' ', '')
    if (!distinct.has(unspaced)) distinct.set(unspaced, sign)
  }
  return [...distinct.values()]
}

const fold = (text: string): string => text.normalize('NFC').toLowerCase().replaceAll('’', "'")

function builtInSignsIn(said: string): string[] {
  const patterns = [`\\b(?:${ENGLISH_SIGNS.join('|')})\\b`, AGAIN, '[?!]{2,}']
  if (languageOf(said) === 'ko') patterns.push(...KOREAN_SIGNS)
  const signs = said.match(new RegExp(patterns.join('|'), 'gm')) ?? []
  // However many marks there are, they are one sign.
  return signs.map((sign) => (/^[?!]/.test(sign) ? '?!' : sign))
}

/** Longest first, so that a keyword inside another ("again" in "not again") is not counted on top of it. */
function keywordsIn(said: string, keywords: readonly string[]): string[] {
  const wanted = keywords.map((keyword) => fold(keyword).trim()).sort((a, b) => b.length - a.length)
  const found: string[] = []
  let rest = said
  for (const keyword of wanted) {
    if (keyword === '' || !rest.includes(keyword)) continue
    found.push(keyword)
    rest = rest.replaceAll(keyword, '\n')
  }
  return found
}
