import type { Language } from '../../core/text/language.ts'
import { GUARD_WORDS } from '../shared/guard-verdict.tsx'

const ENGLISH = {
  headline: 'Correct your coding agent once.',
  lead: 'A plugin for Claude Code and Codex. It reminds the agent of your own words, blocks what must never run, and sends back a “done” that has no evidence.',
  privacy: 'This page runs the real code on made-up data. Nothing that you type is sent or kept.',
  corrections: {
    title: 'Your corrections',
    note: 'The plugin collects these as you work. Change them, or add your own.',
    quote: 'Correction',
    cues: 'Cues',
    cuesHint: 'words that should recall it, with commas between',
    standing: 'Standing',
    remove: 'Forget',
    add: 'Add a correction',
    recalled: 'recalled',
  },
  recall: {
    title: 'Recall',
    note: 'The corrections that fit a request go along with it, word for word.',
    label: 'Your request',
    examples: [
      'Add a 10% discount to the cart and commit it',
      'Install a date library',
      '환불 기능 만들어 줘',
      'What is a monad?',
    ],
    block: 'What the agent gets with this request',
    standing: 'What it got at the start of the session',
    nothing: 'Nothing is added',
    why: 'No correction fits this request well, so recall stays silent.',
  },
  guard: {
    title: 'Guard',
    note: 'A command is read as a shell would read it, before it runs. Here nothing runs.',
    label: "The agent's command",
    ...GUARD_WORDS,
  },
  review: {
    title: 'Review',
    note: 'The last message of a turn is compared with what the agent really did.',
    did: 'What the agent did',
    turns: {
      unchecked: 'Edited cart.ts and ran nothing',
      failed: 'Edited cart.ts, then two tests failed',
      stale: 'Tests passed, then it edited cart.ts',
      passed: 'Edited cart.ts, then the tests passed',
    },
    label: 'What it says',
    examples: [
      'Done. All tests pass.',
      'Fixed it. Please check that it works.',
      'I changed the rounding, but I have not tested it.',
    ],
    sentBack: 'Sent back',
    block: 'What the agent reads before it may stop',
    accepted: 'The turn may end',
    why: 'The message claims nothing that the turn does not show.',
  },
}

export type Words = typeof ENGLISH

const KOREAN: Words = {
  headline: '코딩 에이전트, 한 번만 바로잡으세요.',
  lead: 'Claude Code와 Codex용 플러그인입니다. 내가 했던 말을 에이전트에게 그대로 다시 보여 주고, 실행하면 안 되는 명령을 막고, 근거 없는 ‘완료’는 돌려보냅니다.',
  privacy:
    '이 페이지는 가상의 데이터로 실제 코드를 실행합니다. 입력한 내용은 전송되지도 저장되지도 않습니다.',
  corrections: {
    title: '내가 한 지적',
    note: '작업하는 동안 플러그인이 모아 둡니다. 고치거나 새로 추가해 보세요.',
    quote: '지적',
    cues: '단서',
    cuesHint: '이 말을 떠올리게 할 단어를 쉼표로 구분',
    standing: '항상 적용',
    remove: '지우기',
    add: '새로 추가',
    recalled: '전달됨',
  },
  recall: {
    title: '기억',
    note: '요청과 관련 있는 말을 한 글자도 바꾸지 않고 함께 전달합니다.',
    label: '내 요청',
    examples: [
      '장바구니에 10% 할인 넣고 커밋해 줘',
      '날짜 라이브러리 설치해 줘',
      'Add a refund endpoint',
      '모나드가 뭐야?',
    ],
    block: '에이전트가 이 요청과 함께 받는 내용',
    standing: '세션을 시작할 때 받은 내용',
    nothing: '아무것도 덧붙이지 않습니다',
    why: '이 요청에 잘 맞는 말이 없으면 조용히 넘어갑니다.',
  },
  guard: {
    title: '가드',
    note: '명령이 실행되기 전에 셸과 같은 방식으로 읽어 봅니다. 여기서는 아무것도 실행되지 않습니다.',
    label: '에이전트의 명령',
    allowed: '허용',
    noObjection: '이 명령에 걸리는 규칙이 없습니다.',
    denied: (rule) => `${rule} 규칙으로 차단`,
  },
  review: {
    title: '검토',
    note: '턴의 마지막 메시지를 에이전트가 실제로 한 일과 비교합니다.',
    did: '에이전트가 한 일',
    turns: {
      unchecked: 'cart.ts를 고치고 아무것도 실행하지 않음',
      failed: 'cart.ts를 고친 뒤 테스트 2개 실패',
      stale: '테스트가 통과한 뒤에 cart.ts를 고침',
      passed: 'cart.ts를 고친 뒤 테스트 통과',
    },
    label: '에이전트가 하는 말',
    examples: [
      '완료했습니다. 테스트도 모두 통과합니다.',
      '수정했습니다. 잘 되는지 확인해 주세요.',
      '반올림을 고쳤지만 테스트는 하지 않았습니다.',
    ],
    sentBack: '돌려보냄',
    block: '에이전트가 끝내기 전에 읽게 되는 내용',
    accepted: '턴을 끝내도 됩니다',
    why: '실제로 한 일과 어긋나는 주장이 없습니다.',
  },
}

export const WORDS: Record<Language, Words> = { en: ENGLISH, ko: KOREAN }
