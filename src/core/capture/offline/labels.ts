import type { Labels } from '../../corrections/correction.ts'
import { type Evidence, type MarkedSentence, weightOf } from './evidence.ts'
import { anyOf } from './signal.ts'
import { commandsIn, pathsIn } from './ties.ts'

const LONGEST_POINT = 200

/** A shorter sentence ("No.", "Not that one.") means nothing alone. Korean says as much in half the letters. */
const SHORTEST_POINT = 15

const FOR_THIS_TASK =
  /\b(?:yet|for now|right now|this time|this one|this pr|today|for the moment)\b|일단|아직|지금은|이번(?:엔|에는|만)|오늘은|우선/

/** Says how to go about it, though not strongly enough to be a sign of a correction. */
const DIRECTS = /^(?:please |just )?use\b|\b(?:first|before|prefer|should)\b|야 ?(?:지|돼|해)|먼저|전에/

/** Tools and habits, which outlast the task. */
const WAY_OF_WORKING = anyOf(
  /\b(?:commit|push|branch|stash|rebas|amend|merg|comment|test|mock|lint|format|naming|import|dependenc|convention|style|emoji|duplicat|librar|framework|workflow|subagent)\w*/,
  /\b(?:npm|pnpm|yarn|bun|pip|uv|poetry|git|docker|ask\w*|english|korean|tabs|log(?:s|ging|ger)?|types?|prs?|helpers?|migrations?|generated)\b/,
  /커밋|푸시|브랜치|머지|주석|테스트|린트|타입|포맷|네이밍|변수명|의존성|라이브러리|스타일|이모지|로그(?!인|아웃)|마이그레이션|묻지|물어|한국어|한글|영어|존댓말|반말/,
)

/** How the agent talks and when it asks: the few things that fit every task. */
const MANNER = anyOf(
  /\b(?:answer|reply|respond|talk|speak)\w* (?:to me )?(?:in (?:english|korean)|short|brief|concise)|\b(?:answers|replies|responses) (?:short|brief|concise)/,
  /\b(?:stop|do not|never|quit) (?:apologi[sz]|ask(?:ing)? (?:me |for )*(?:permission|confirmation|every|whether|if))/,
  /(?:대답|답변).{0,15}(?:한국어|한글|영어|짧게|간결)|(?:한국어|한글|영어)로 ?(?:대답|답|말)|존댓말|반말|사과(?:하지| ?좀 그만)|(?:일일이|매번) ?(?:묻|물어)/,
)

export function statesRule({ signals, plain }: MarkedSentence): boolean {
  return (
    signals.some(({ lasting }) => lasting === 'rule') && !FOR_THIS_TASK.test(plain) && !plain.endsWith('?')
  )
}

function isLasting(sentence: MarkedSentence, all: readonly MarkedSentence[]): boolean {
  const { signals, plain } = sentence
  if (statesRule(sentence)) return true
  if (FOR_THIS_TASK.test(plain)) return false
  const directs = DIRECTS.test(plain) || signals.some(({ lasting, kind }) => lasting || kind === 'ignored')
  // The topic may stand in another sentence than the order, though not in a long message.
  const around = all.length <= 2 ? all : [sentence]
  return directs && around.some(({ plain }) => WAY_OF_WORKING.test(plain) || MANNER.test(plain))
}

export function labelsFrom({ sentences, signals }: Evidence): Labels {
  const lasting = sentences.filter((sentence) => isLasting(sentence, sentences))
  const lastingWords = lasting.map(({ typed }) => typed).join('\n')
  return {
    kind: signals.find(({ kind }) => kind)?.kind ?? 'other',
    durable: lasting.length > 0,
    standing: lasting.some(({ plain }) => MANNER.test(plain)),
    point: pointOf(lasting.length > 0 ? lasting : sentences),
    commands: commandsIn(lastingWords),
    paths: pathsIn(lastingWords),
  }
}

/** The sentence with the most evidence, if it can stand alone. */
function pointOf(sentences: readonly MarkedSentence[]): string | undefined {
  const standsAlone = ({ typed }: MarkedSentence): boolean =>
    typed.length <= LONGEST_POINT && typed.replace(/[가-힣]/g, '..').length >= SHORTEST_POINT
  const candidates = sentences.filter((sentence) => weightOf(sentence.signals) > 0 && standsAlone(sentence))
  return candidates.sort((a, b) => weightOf(b.signals) - weightOf(a.signals))[0]?.typed
}
