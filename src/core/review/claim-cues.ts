import type { ClaimSubject } from './reading.ts'
import { includesAny } from './word-lists.ts'

/*
 * Text that any claim has to hold. A message with none of it is spared the phrase tables, which take a hook
 * several milliseconds to compile. All of it is in lower case.
 */

// biome-ignore format: a table reads better with several entries to a line
const PASS_CUES = [
  'pass', 'green', 'clean', 'succe', ' ok', 'happy', ' good', 'failures', 'nothing fail', 'failing tests', 'confirmed',
  'verified', 'valid', 'builds', 'built', 'compile', 'typechecks', 'type-checks', 'accepts', 'reports no', 'shows no',
  '✅', '✓', '✔', '통과', '성공', '패스', '그린', '초록', '정상', '없', '깨끗', '잘 ', '빌드', '컴파일', '유효', 'パス', '通',
  '成功', '合格', 'グリーン',
]

// biome-ignore format: as above
const TEST_CUES = [
  'test', 'spec', 'suite', 'jest', 'mocha', 'unit', 'tox', 'playwright', 'cypress', 'e2e', '테스트', 'テスト',
]

// biome-ignore format: as above
const BY_HAND_CUES = [
  'browser', 'chrome', 'firefox', 'safari', 'simulator', 'emulator', 'manually', 'visually', 'by hand', 'to-end', 'to end',
  'with curl', 'dev server', 'ran ', 'run ', 'tested ', 'started ', 'launched ', '브라우저', '화면', '레이터', '크롬', '수동', '직접',
  'ブラウザ', '手動',
]

export const mayHoldPass = (text: string): boolean => includesAny(text, PASS_CUES)

export const mayClaimTryByHand = (text: string): boolean => includesAny(text, BY_HAND_CUES)

export function mayClaim(text: string, subject: ClaimSubject): boolean {
  if (subject !== 'test' && subject !== 'manual') return mayHoldPass(text)
  const namesTests = (line: string): boolean => includesAny(line, TEST_CUES) || /\d (?:pass|green)/.test(line)
  return text.split('\n').some((line) => mayHoldPass(line) && namesTests(line))
}
