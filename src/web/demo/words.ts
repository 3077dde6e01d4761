import type { Language } from '../../core/text/language.ts'
import { COMMON_WORDS } from '../shared/common-words.ts'

const ENGLISH = {
  ...COMMON_WORDS.en,
  headline: 'Correct your coding agent once.',
  lead: 'This plugin briefs the agent in your own words, blocks what must never run, and sends back a “done” that has no evidence.',
  privacy: 'This page runs the real code on made-up data. Nothing that you type is sent or kept.',
  corrections: {
    title: 'Your corrections',
    note: 'The plugin collects these as you work. Change them, or add your own.',
    quote: 'Correction',
    cues: 'Cues',
    cuesHint: 'words that should recall it, with commas between',
    remove: 'Forget',
    add: 'Add a correction',
    recalled: 'matches',
  },
  recall: {
    title: 'Briefing',
    note: 'Every session starts with your corrections, word for word.',
    briefing: 'What the agent reads first',
    noBriefing: '(nothing yet)',
    label: 'Your request',
    examples: [
      'Add a 10% discount to the cart and commit it',
      'Install a date library',
      '환불 기능 만들어 줘',
      'What is a monad?',
    ],
    block: 'A strong match is repeated with the request',
    nothing: 'Nothing is added',
    why: 'The agent has the briefing, and no correction fits this request strongly enough to repeat.',
  },
  guard: {
    title: 'Guard',
    note: 'A command is read as a shell would read it, before it runs. Here nothing runs.',
    label: "The agent's command",
    project: 'The made-up project, a git repository in ~/shop',
    states: { edited: 'uncommitted edits', new: 'not in git', ignored: 'ignored by git' },
  },
  install: {
    title: 'Install',
    note: 'You need Node 18 or later. There is no account, and nothing to build.',
    inClone: 'In a clone of the repository',
    next: 'The first command adds the plugin to each coding agent that it finds, and the second checks that it works. Then start a new session and work as usual. `node bin/otw.mjs report --seed` fills the briefing from your past conversations.',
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
  ...COMMON_WORDS.ko,
  headline: '코딩 에이전트, 한 번만 바로잡으세요.',
  lead: '내가 했던 말을 에이전트에게 그대로 전하고, 실행하면 안 되는 명령을 막고, 근거 없는 ‘완료’는 돌려보내는 플러그인입니다.',
  privacy:
    '이 페이지는 가상의 데이터로 실제 코드를 실행합니다. 입력한 내용은 전송되지도 저장되지도 않습니다.',
  corrections: {
    title: '내가 한 지적',
    note: '작업하는 동안 플러그인이 모아 둡니다. 고치거나 새로 추가해 보세요.',
    quote: '지적',
    cues: '단서',
    cuesHint: '이 말을 떠올리게 할 단어를 쉼표로 구분',
    remove: '지우기',
    add: '새로 추가',
    recalled: '일치',
  },
  recall: {
    title: '브리핑',
    note: '세션을 시작할 때마다 내가 한 지적을 그대로 전달합니다.',
    briefing: '에이전트가 처음에 받는 내용',
    noBriefing: '(아직 없음)',
    label: '내 요청',
    examples: [
      '장바구니에 10% 할인 넣고 커밋해 줘',
      '날짜 라이브러리 설치해 줘',
      'Add a refund endpoint',
      '모나드가 뭐야?',
    ],
    block: '아주 잘 맞는 말은 요청과 함께 한 번 더 전달합니다',
    nothing: '아무것도 덧붙이지 않습니다',
    why: '브리핑은 이미 전달했고, 한 번 더 말할 만큼 이 요청에 잘 맞는 지적은 없습니다.',
  },
  guard: {
    title: '가드',
    note: '명령이 실행되기 전에 셸과 같은 방식으로 읽어 봅니다. 여기서는 아무것도 실행되지 않습니다.',
    label: '에이전트의 명령',
    project: '가상의 프로젝트: ~/shop에 있는 git 저장소',
    states: { edited: '커밋하지 않은 수정', new: 'git에 없음', ignored: 'git이 무시함' },
  },
  install: {
    title: '설치',
    note: 'Node 18 이상만 있으면 됩니다. 계정도 빌드도 필요 없습니다.',
    inClone: '저장소를 클론한 폴더에서',
    next: '첫 번째 명령은 설치된 코딩 에이전트마다 플러그인을 추가하고, 두 번째 명령은 잘 동작하는지 확인합니다. 그다음 새 세션을 열고 평소처럼 작업하세요. `node bin/otw.mjs report --seed` 명령을 실행하면 지난 대화로 브리핑을 채웁니다.',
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
