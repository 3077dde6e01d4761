import { shorten, tail, tidy } from '../text/clip.ts'
import type { Language } from '../text/language.ts'
import { quoted } from '../text/printable.ts'
import { maskSecrets } from '../text/secrets.ts'
import { runsTests } from './failures.ts'
import type { ReviewFinding } from './finding.ts'

const MAX_CODE_LENGTH = 120

const ENGLISH = {
  subjects: {
    test: 'the tests pass',
    build: 'the build passes',
    types: 'the type check passes',
    lint: 'lint passes',
    checks: 'the checks pass',
    manual: 'the change was tried by hand',
  },
  'false-pass': (claim: string) => `The message says that ${claim}.`,
  'unchecked-done': () => 'The work is presented as done, and the checks do not support that.',
  'handed-off': () => 'The message asks the user to check work that has not been run.',
  'required-check': (command: string) =>
    `The user requires ${command} to pass before the work is called done.`,
  'unfinished-work': () => 'The message offers to do the rest of what the user has already asked for.',
  checklist: () => 'Files were edited, so review the work before you show it.',
  'needless-permission': () => 'Do not ask permission for what the task already needs.',
  'empty-apology': () => 'Leave out the apology, and say what was wrong and what changed.',
  ran: {
    passed: 'passed',
    unclear: 'ran',
    running: 'started',
    failed: 'failed',
    empty: 'ran no test',
    'not-started': 'did not start',
  },
  check: (command: string, ran: string, step: number) => `${command} ${ran} at step ${step}`,
  editedAfter: (path: string, step: number) => `${path} was edited after, at step ${step}`,
  unchecked: (path: string, step: number) => `${path} was edited at step ${step}; no such check ran after it`,
  notPassedSince: 'neither it nor a wider run has passed since',
  dropped: (path: string, step: number) =>
    `a test in ${path} was removed or skipped at step ${step}, and the message does not say so`,
  noTest: 'it is not a test run',
  nothingRan: 'No test ran in this turn',
}

const KOREAN: typeof ENGLISH = {
  subjects: {
    test: '테스트가 통과한다',
    build: '빌드가 통과한다',
    types: '타입 검사가 통과한다',
    lint: '린트가 통과한다',
    checks: '검사가 통과한다',
    manual: '직접 확인했다',
  },
  'false-pass': (claim) => `${claim}고 했습니다.`,
  'unchecked-done': () => '완료했다고 했지만 이를 뒷받침하는 검사 결과가 없습니다.',
  'handed-off': () => '실행해 보지 않은 작업의 확인을 사용자에게 넘겼습니다.',
  'required-check': (command) => `사용자는 완료라고 말하기 전에 ${command} 통과를 요구했습니다.`,
  'unfinished-work': () => '사용자가 이미 요청한 일의 나머지를 할지 묻고 있습니다.',
  checklist: () => '파일을 수정했으니 보여 주기 전에 작업을 검토하세요.',
  'needless-permission': () => '작업에 당연히 필요한 일은 허락을 구하지 말고 하세요.',
  'empty-apology': () => '사과 대신 무엇이 잘못됐고 무엇을 바꿨는지 말하세요.',
  ran: {
    passed: '통과',
    unclear: '실행',
    running: '시작',
    failed: '실패',
    empty: '실행(돌아간 테스트 없음)',
    'not-started': '실행 안 됨',
  },
  check: (command, ran, step) => `${step}번째 호출에서 ${command} ${ran}`,
  editedAfter: (path, step) => `그 뒤 ${step}번째 호출에서 ${path} 수정`,
  unchecked: (path, step) => `${step}번째 호출에서 ${path} 수정, 그 뒤 해당 검사 없음`,
  notPassedSince: '그 뒤 같은 범위 이상으로 통과한 적 없음',
  dropped: (path, step) => `${step}번째 호출에서 ${path}의 테스트를 지우거나 건너뛰었고 이를 밝히지 않음`,
  noTest: '테스트 실행은 아님',
  nothingRan: '이 턴에서 실행한 테스트 없음',
}

/** A command or path from a transcript, on one line and unable to leave its backticks. */
export function inlineCode(text: string): string {
  const line = shorten(tidy(maskSecrets(text.slice(0, 2000))), MAX_CODE_LENGTH).replace(/[`"]/g, "'")
  return `\`${quoted(line).slice(1, -1)}\``
}

/** The finding and its evidence, in a sentence or two. */
export function describeFinding(finding: ReviewFinding, language: Language): string {
  const words = language === 'ko' ? KOREAN : ENGLISH
  const { id, subject, edit, check, droppedTest, required } = finding
  const headline = words[id](required ? inlineCode(required.command) : words.subjects[subject ?? 'checks'])
  const path = inlineCode(tail(edit?.path ?? '', MAX_CODE_LENGTH))
  const facts: string[] = []
  if (check) {
    facts.push(words.check(inlineCode(check.command), words.ran[check.result], check.step))
    if (droppedTest)
      facts.push(words.dropped(inlineCode(tail(droppedTest.path, MAX_CODE_LENGTH)), droppedTest.step))
    else {
      if (edit && edit.order > check.order) facts.push(words.editedAfter(path, edit.step))
      if (check.result === 'failed') facts.push(words.notPassedSince)
      else if (subject === 'test' && !runsTests(check)) facts.push(words.noTest)
    }
  } else if (edit) facts.push(words.unchecked(path, edit.step))
  else if (subject) facts.push(words.nothingRan)
  return facts.length > 0 ? `${headline} ${facts.join('; ')}.` : headline
}
