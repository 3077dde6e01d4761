import type { Language } from '../text/language.ts'

export const SEVERITIES = ['extreme', 'high', 'medium'] as const

export type Severity = (typeof SEVERITIES)[number]

export type ChecklistItem = {
  severity: Severity
  text: string
  /** The ids of the corrections that a learned item came from. Empty for any other item. */
  corrections: string[]
}

type Line = Record<Language, string>

const TITLE: Line = { en: '## Self-review checklist', ko: '## 셀프 리뷰 체크리스트' }

const INTRODUCTION: Line = {
  en: 'After the work and before you show it, check whether you did any of these. Fix what you find, and repeat until you have no finding.',
  ko: '작업을 마친 뒤 보여 주기 전에 아래에 해당하는 것이 있는지 점검한다. 찾은 것은 고치고, 더 나오지 않을 때까지 반복한다.',
}

export const HEADINGS: Record<Severity, Line> = {
  extreme: { en: '### EXTREME: fix at once', ko: '### EXTREME: 즉시 수정' },
  high: { en: '### HIGH: must fix', ko: '### HIGH: 반드시 수정' },
  medium: { en: '### MEDIUM: warn', ko: '### MEDIUM: 경고' },
}

const ITEMS: Record<Severity, Line[]> = {
  extreme: [
    { en: 'Broke an explicit instruction or exception', ko: '명시된 지시나 예외를 어겼다' },
    { en: 'Reported done when it is not', ko: '끝나지 않은 일을 완료했다고 보고했다' },
    { en: 'Said PASS without checking', ko: '확인하지 않고 PASS라고 말했다' },
    { en: 'Repeated a mistake', ko: '같은 실수를 반복했다' },
  ],
  high: [
    { en: 'Handed the checking to the user', ko: '확인을 사용자에게 떠넘겼다' },
    { en: 'Misread the scope', ko: '작업 범위를 잘못 이해했다' },
    { en: 'Left the design below the bar', ko: '디자인이 기준에 못 미친다' },
    { en: 'Invented a rule with no ground', ko: '근거 없는 규칙을 지어냈다' },
    { en: 'Finished without tests', ko: '테스트 없이 끝냈다' },
    { en: 'Missed part of the change', ko: '바꿔야 할 곳을 일부 빠뜨렸다' },
  ],
  medium: [
    { en: 'Asked needless permission', ko: '불필요한 허락을 구했다' },
    { en: 'Ignored what the project already has', ko: '프로젝트에 이미 있는 것을 무시했다' },
    { en: "Apologised for form's sake", ko: '형식적으로 사과했다' },
  ],
}

export function builtInItems(language: Language): ChecklistItem[] {
  return SEVERITIES.flatMap((severity) =>
    ITEMS[severity].map((item) => ({ severity, text: item[language], corrections: [] })),
  )
}

/** What stands between the markers of a new block. */
export function builtInLines(language: Language): string[] {
  const sections = SEVERITIES.flatMap((severity) => [
    '',
    HEADINGS[severity][language],
    '',
    ...ITEMS[severity].map((item) => `- ${item[language]}`),
  ])
  return [TITLE[language], '', INTRODUCTION[language], ...sections]
}

/** Puts the built-in lines into `language`. Lines that someone wrote or reworded stay as they are. */
export function translateBuiltIn(body: string, language: Language): string {
  const from = builtInLines(language === 'en' ? 'ko' : 'en')
  const to = builtInLines(language)
  return body.replace(/\S(?:[^\r\n]*\S)?/g, (line) => to[from.indexOf(line.normalize('NFC'))] ?? line)
}
