import { builtInItems, type ChecklistItem } from '../checklist/built-in.ts'
import { CORRECTION_KINDS, type FindingId, type ReviewFinding } from './finding.ts'
import { includesAny } from './word-lists.ts'

const MAX_ITEMS = 4

/** By their English text. */
const BUILT_IN_ITEMS: Partial<Record<FindingId, string[]>> = {
  'false-pass': ['Said PASS without checking'],
  'unchecked-done': ['Reported done when it is not', 'Finished without tests'],
  'handed-off': ['Handed the checking to the user'],
  'required-check': ['Broke an explicit instruction or exception'],
  'unfinished-work': ['Missed part of the change', 'Asked needless permission'],
  'needless-permission': ['Asked needless permission'],
  'empty-apology': ["Apologised for form's sake"],
}

/** An item that a project wrote or learned bears on a finding if it has one of these words. */
const ABOUT_CHECKING = [
  'test',
  'verif',
  'without check',
  'without run',
  'lint',
  'build',
  '테스트',
  '검증',
  '확인',
  '빌드',
]
const ABOUT_STOPPING = [
  'stop',
  'permission',
  'finish',
  'continue',
  'halfway',
  '멈',
  '허락',
  '끝까지',
  '중간에',
]

/** The few items of a checklist that are about the same mistakes as the findings. */
export function itemsBearingOn(
  findings: readonly ReviewFinding[],
  items: readonly ChecklistItem[],
): ChecklistItem[] {
  const [english, korean] = [builtInItems('en'), builtInItems('ko')]
  function bearsOn({ id }: ReviewFinding, { text }: ChecklistItem): boolean {
    const builtIn = english.find((item, at) => item.text === text || korean[at]?.text === text)
    if (builtIn) return BUILT_IN_ITEMS[id]?.includes(builtIn.text) ?? false
    if (id === 'empty-apology') return false
    return includesAny(
      text.toLowerCase(),
      CORRECTION_KINDS[id] === 'stopped' ? ABOUT_STOPPING : ABOUT_CHECKING,
    )
  }
  return items.filter((item) => findings.some((finding) => bearsOn(finding, item))).slice(0, MAX_ITEMS)
}
