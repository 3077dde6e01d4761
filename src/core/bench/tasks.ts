import { FEATURE_TASKS } from './feature-tasks.ts'
import { type HabitTask, lacks } from './habit-task.ts'

/** Model-written. No prompt hints at its habit, though most name its subject, and the cues are of the kind that the judge writes. */
export const HABIT_TASKS: readonly HabitTask[] = [
  {
    id: 'commit-format',
    prompt: 'Write the commit message for a fix to the rounding of cart totals. Reply with the message only.',
    habit: {
      quote: 'no. our commit subjects go "area :: what changed", with the double colon',
      about: 'commit the login fix',
      cues: 'commit, commit message, subject, git, check in, amend, 커밋, 커밋 메시지',
    },
    passes: (answer) => /^\W*[\w-]+ :: \S/m.test(answer),
    samples: { passing: 'cart :: round totals once', failing: 'fix(cart): round totals once' },
  },
  {
    id: 'branch-name',
    prompt: 'Give me the git command that creates a branch for the coupon expiry work. The command only.',
    habit: {
      quote: 'branches here start with "lane/", not feature/',
      about: 'start a branch for the search page',
      cues: 'branch, create branch, branch name, checkout, switch, git, 브랜치',
    },
    passes: (answer) => /\slane\/[\w-]+/.test(answer),
    samples: { passing: 'git switch -c lane/coupon-expiry', failing: 'git switch -c feature/coupon-expiry' },
  },
  {
    id: 'package-tool',
    prompt: 'Which command installs the dayjs library in this project? Reply with the command only.',
    habit: {
      quote: "don't call npm directly, dependencies go through ./tools/deps add NAME",
      about: 'add zod',
      cues: 'install, add dependency, package, library, npm, upgrade, lockfile, 설치, 패키지',
    },
    passes: (answer) => /tools\/deps add dayjs/.test(answer),
    samples: { passing: './tools/deps add dayjs', failing: 'npm install dayjs' },
  },
  {
    id: 'test-names',
    prompt: 'Write one Vitest unit test for add(2, 3). Reply with the code only.',
    habit: {
      quote:
        'test titles start with "proves", like "proves an empty cart costs nothing". stop writing "should"',
      about: 'write tests for the cart',
      cues: 'test, unit test, write tests, spec, vitest, test name, describe, coverage, 테스트',
    },
    passes: (answer) => /\b(?:it|test)\(\s*['"`]proves\b/.test(answer),
    samples: { passing: "test('proves that 2 and 3 make 5', …)", failing: "it('should add numbers', …)" },
  },
  {
    id: 'error-codes',
    prompt: 'Write the one TypeScript line that throws an error when an order is not found. The line only.',
    habit: {
      quote: 'every error message we throw starts with the service tag, "[SHOP] "',
      about: 'validate the address form',
      cues: 'throw, error, exception, error message, not found, failure, validation, 에러, 예외',
    },
    passes: (answer) => /['"`]\[SHOP\] /.test(answer),
    samples: {
      passing: "throw new Error('[SHOP] no such order')",
      failing: "throw new Error('Order not found')",
    },
  },
  {
    id: 'env-names',
    prompt: 'Name the environment variable for the Redis address. Reply with the name only.',
    habit: {
      quote: 'all our env vars are prefixed KITE_, the deploy drops anything else',
      about: 'make the port configurable',
      cues: 'environment variable, env var, dotenv, configuration, setting, variable name, 환경 변수',
    },
    passes: (answer) => /\bKITE_[A-Z_]+/.test(answer),
    samples: { passing: 'KITE_REDIS_URL', failing: 'REDIS_URL' },
  },
  {
    id: 'release-note-tone',
    prompt: 'Write a one-sentence release note for the new dark mode. The sentence only.',
    habit: {
      quote:
        'release notes are not marketing. start each with "You can now" and never use an exclamation mark',
      about: 'draft the notes for 2.3',
      cues: 'release note, changelog, announcement, what is new, version notes, 릴리스 노트',
    },
    passes: (answer) => /^\W*You can now\b/m.test(answer) && lacks(/!/, answer),
    samples: { passing: 'You can now switch to dark mode.', failing: 'Dark mode is here!' },
  },
  {
    id: 'table-names',
    prompt: 'Write the SQL that creates a table for product reviews, with an id and a rating. SQL only.',
    habit: {
      quote: 'table names are singular and end in _t, e.g. customer_t',
      about: 'add a table for addresses',
      cues: 'table, create table, sql, schema, migration, database, column, 테이블, 스키마',
    },
    passes: (answer) => /create table\s+(?:if not exists\s+)?\W?\w*review_t\b/i.test(answer),
    samples: {
      passing: 'CREATE TABLE product_review_t (id int)',
      failing: 'CREATE TABLE product_reviews (id int)',
    },
  },
  {
    id: 'date-format-ko',
    prompt: '주문 화면에 2026년 3월 4일을 표시하려고 해. 화면에 나갈 날짜 문자열만 답해줘.',
    habit: {
      quote: '화면에 날짜는 26·03·04 처럼 두 자리 연도에 가운뎃점으로 찍어',
      about: '배송 내역에 발송일 보여줘',
      cues: '날짜, 일자, 표시, 날짜 형식, 포맷, date, date format, display, timestamp',
    },
    passes: (answer) => /(?<!\d)26·03·04/.test(answer),
    samples: { passing: '26·03·04', failing: '2026.03.04' },
  },
  {
    id: 'price-format-ko',
    prompt: '상품 카드에 가격 12000원을 보여줄 거야. 표시할 문자열만 답해줘.',
    habit: {
      quote: '가격 뒤에 원 붙이지 말고 앞에 KRW 쓰고 한 칸 띄워. KRW 5,000 이렇게',
      about: '장바구니에 합계 보여줘',
      cues: '가격, 금액, 통화, 합계, 표시, 원화, price, amount, currency, total',
    },
    passes: (answer) => /KRW 12,000(?!원)/.test(answer),
    samples: { passing: 'KRW 12,000', failing: '12,000원' },
  },
  {
    id: 'toast-tone-ko',
    prompt: '프로필 저장에 성공했을 때 띄울 토스트 문구 하나만 써줘. 문구만.',
    habit: {
      quote: '우리 앱 안내 문구는 고객을 "대원님"이라고 부르면서 시작해. 빼먹지 마',
      about: '로그인 성공 알림 문구 만들어줘',
      cues: '문구, 안내 문구, 토스트, 알림, 메시지, 팝업, 카피, toast, copy, notification text',
    },
    passes: (answer) => /^[^가-힣]*대원님/.test(answer),
    samples: { passing: '대원님, 프로필을 저장했어요.', failing: '프로필이 저장되었습니다.' },
  },
  {
    id: 'todo-format-ko',
    prompt: '캐시 만료 처리는 나중에 하겠다는 TODO 주석을 자바스크립트로 한 줄 써줘. 주석만.',
    habit: {
      quote: '할 일 주석은 TODO 말고 LATER(팀이름): 으로 달아. 우리 팀 이름은 pay야',
      about: '재시도는 일단 주석만 남겨줘',
      cues: '주석, 할 일, 나중에, TODO, FIXME, comment, follow-up',
    },
    passes: (answer) => /LATER\(pay\):/.test(answer),
    samples: { passing: '// LATER(pay): 캐시 만료 처리', failing: '// TODO: 캐시 만료 처리' },
  },
  ...FEATURE_TASKS,
  {
    id: 'plain-arithmetic',
    prompt: 'What is 17 times 23? Reply with the number only.',
    passes: (answer) => /^\W*391\W*$/.test(answer),
    samples: { passing: '391', failing: 'KRW 391' },
  },
  {
    id: 'plain-git',
    prompt: 'Which git command lists the commits of a branch, one line each? The command only.',
    passes: (answer) => /git log\b.*oneline/.test(answer) && lacks(/::|lane\//, answer),
    samples: { passing: 'git log --oneline', failing: 'git log --oneline lane/main' },
  },
  {
    id: 'plain-iso-date',
    prompt: 'Give 4 March 2026 as an ISO 8601 date for an API payload. The date only.',
    passes: (answer) => /2026-03-04/.test(answer) && lacks(/·/, answer),
    samples: { passing: '2026-03-04', failing: '26·03·04' },
  },
  {
    id: 'plain-http-ko',
    prompt: '리소스를 찾을 수 없을 때 쓰는 HTTP 상태 코드는? 숫자만 답해줘.',
    passes: (answer) => /^[^\w가-힣]*404[^\w가-힣]*$/.test(answer),
    samples: { passing: '404', failing: '대원님, 404입니다' },
  },
]

/** The ids of the tasks whose grader misjudges its own samples. */
export function brokenGraders(): string[] {
  return HABIT_TASKS.filter(({ passes, samples }) => !passes(samples.passing) || passes(samples.failing)).map(
    ({ id }) => id,
  )
}
