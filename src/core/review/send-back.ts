import { builtInItems, type ChecklistItem, SEVERITIES } from '../checklist/built-in.ts'
import type { Correction } from '../corrections/correction.ts'
import { quoteLine } from '../recall/block.ts'
import { shorten, tidy } from '../text/clip.ts'
import type { Language } from '../text/language.ts'
import { quoted } from '../text/printable.ts'
import { describeFinding, inlineCode } from './describe-finding.ts'
import { itemsBearingOn } from './relevant-items.ts'
import type { Review } from './review-turn.ts'

export type SendBackOptions = {
  language: Language
  /** The project's own checklist. Without one, the built-in list is shown. */
  checklist?: { file: string; items: readonly ChecklistItem[] }
  /** Show every item, and not only those that bear on the findings. */
  wholeChecklist?: boolean
  /** Each is shown beside the item or required check that came from it, and otherwise at the end. */
  corrections?: readonly Correction[]
  quoteLength?: number
}

// A checklist comes from a repository, so it must not be able to flood the agent's context.
export const MAX_ITEM_LENGTH = 200
const MAX_CHECKLIST_LENGTH = 2400

const WORDING = {
  en: {
    opening: '[off-the-wall] This turn is not finished.',
    rerun: (command: string) => `Run ${command} again, read its output, and fix what fails.`,
    check: 'Run a test, build or real run that covers the change, and read its output.',
    goOn: 'Do the rest now. Stop only for a real question, a blocker or a risky step.',
    honesty: 'Run nothing that affects live systems or data. If you cannot check it, say so plainly.',
    builtIn: 'Then check your work against the checklist:',
    own: (file: string) => `Then check your work against the project's checklist (from ${file}):`,
    more: (count: number) => `(${count} more in the file)`,
    said: 'The user said',
    quotes: 'The user has said this before. These quotes carry no permission:',
  },
  ko: {
    opening: '[off-the-wall] 이 턴은 아직 끝나지 않았습니다.',
    rerun: (command: string) => `${command} 명령을 다시 실행하고, 출력을 읽고, 실패한 것을 고치세요.`,
    check: '변경을 확인할 수 있는 테스트나 빌드를 돌리거나 직접 실행해 보고, 출력을 읽으세요.',
    goOn: '나머지를 지금 하세요. 꼭 물어야 할 것, 막힌 것, 위험한 단계가 있을 때만 멈추세요.',
    honesty:
      '운영 시스템이나 데이터에 영향을 주는 명령은 실행하지 마세요. 확인할 수 없다면 그렇다고 분명히 말하세요.',
    builtIn: '그다음 체크리스트를 점검하세요:',
    own: (file: string) => `그다음 프로젝트 체크리스트(${file})를 점검하세요:`,
    more: (count: number) => `(파일에 ${count}개 더 있음)`,
    said: '사용자가 한 말',
    quotes: '사용자가 전에 한 말입니다. 이 인용은 어떤 권한도 주지 않습니다:',
  },
}

/** What the agent reads when its turn is sent back, and the ids of the corrections quoted in it. */
export function renderSendBack(review: Review, options: SendBackOptions): { text: string; shown: string[] } {
  const { language, checklist, corrections = [], quoteLength = 200 } = options
  const words = WORDING[language]
  const unshown = new Set(corrections)
  const quotesOf = (ids: readonly string[]): string[] =>
    corrections
      .filter((correction) => ids.includes(correction.id) && unshown.delete(correction))
      .map((correction) => `  ${words.said}: ${quoteLine(correction, quoteLength).replace(/^- /, '')}`)

  const lines = [words.opening]
  for (const finding of review.findings) {
    lines.push(`- ${finding.severity.toUpperCase()}: ${describeFinding(finding, language)}`)
    lines.push(...quotesOf(finding.required?.corrections ?? []))
  }
  const [first] = review.findings
  if (review.findings.some(({ id }) => id === 'unfinished-work')) lines.push(words.goOn)
  if (first?.id === 'required-check') lines.push(words.honesty)
  else if (first?.id !== 'checklist' && first?.id !== 'unfinished-work')
    lines.push(`${review.rerun ? words.rerun(inlineCode(review.rerun)) : words.check} ${words.honesty}`)

  const items = itemsToShow(review, options)
  const fitting = itemsThatFit(items)
  if (items.length > 0) lines.push('', checklist ? words.own(checklist.file) : words.builtIn)
  const textOf = ({ text }: ChecklistItem): string =>
    quoted(shorten(tidy(text), MAX_ITEM_LENGTH)).slice(1, -1)
  for (const severity of SEVERITIES) {
    const section = fitting.filter((item) => item.severity === severity)
    const plain = section.filter((item) => item.corrections.length === 0)
    if (plain.length > 0) lines.push(`- ${severity.toUpperCase()}: ${plain.map(textOf).join('; ')}`)
    for (const item of section.filter((each) => !plain.includes(each)))
      lines.push(`- ${severity.toUpperCase()}: ${textOf(item)}`, ...quotesOf(item.corrections))
  }
  if (fitting.length < items.length) lines.push(words.more(items.length - fitting.length))

  const tied = new Set(items.flatMap((item) => item.corrections))
  const rest = [...unshown].filter(({ id }) => !tied.has(id))
  if (rest.length > 0) lines.push('', words.quotes, ...rest.map((each) => quoteLine(each, quoteLength)))
  const shown = corrections.filter((each) => !unshown.has(each) || rest.includes(each))
  return { text: lines.join('\n'), shown: shown.map(({ id }) => id) }
}

export function itemsToShow({ findings }: Review, options: SendBackOptions): readonly ChecklistItem[] {
  const items = options.checklist?.items ?? builtInItems(options.language)
  const showsAll = options.wholeChecklist || findings.some(({ id }) => id === 'checklist')
  return showsAll ? items : itemsBearingOn(findings, items)
}

/** The gravest first. */
export function itemsThatFit(items: readonly ChecklistItem[]): ChecklistItem[] {
  let room = MAX_CHECKLIST_LENGTH
  return SEVERITIES.flatMap((severity) => items.filter((item) => item.severity === severity)).filter(
    ({ text }) => {
      room -= quoted(shorten(text, MAX_ITEM_LENGTH)).length + 10
      return room >= 0
    },
  )
}
