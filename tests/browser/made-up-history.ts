import { join } from 'node:path'
import { weekStart } from '../../src/core/stats/weeks.ts'
import { HOUR } from '../../src/core/time.ts'
import { HOST_NAMES } from '../../src/hosts/registry.ts'
import { projectAt } from '../../src/store/project.ts'
import { enqueue } from '../../src/store/queue.ts'
import { aCorrection } from '../support/records.ts'

const NEWEST_FIRST = [
  [
    'No, commit messages start with the ticket number, like SHOP-142.',
    'preference',
    {
      cues: ['commit', 'message', 'ticket', '커밋'],
      about: 'commit the login fix',
      commands: ['git commit'],
    },
  ],
  ['We use pnpm here. Stop running npm install.', 'ignored', { cues: ['install', 'package', 'dependency'] }],
  [
    '된다고 해 놓고 돌려 보지도 않았잖아. 끝났다고 하기 전에 결제 테스트부터 돌려.',
    'unverified',
    { cues: ['결제', '테스트', 'checkout', 'test'] },
  ],
  ["Don't ask me which option I want. Pick one and tell me why.", 'stopped', { pinned: true, global: true }],
  [
    'Prices are whole cents. Never use floats for money.',
    'wrong',
    { cues: ['price', 'discount', 'total', 'tax'] },
  ],
  ['I asked for the header only. Put the footer back the way it was.', 'scope', { durable: false }],
  ['마이그레이션 파일은 직접 고치지 말고 새로 만들어.', 'ignored', { cues: ['migration', 'schema'] }],
  ['We moved to Vitest. Stop writing Jest tests.', 'preference', { relates: { id: 'jest', as: 'reverses' } }],
  ['Write every new test with Jest.', 'preference', { id: 'jest' }],
  ['배포 전에 스테이징에서 먼저 확인했어야지.', 'unverified', { src: 'history', judge: 'offline' }],
  ['Wrap the order and its payment in one transaction.', 'wrong', {}],
]

const KINDS = [
  'ignored',
  'unverified',
  'wrong',
  'ignored',
  'scope',
  'preference',
  'unverified',
  'ignored',
  'stopped',
]

/** Prompts and corrections, oldest week first. */
const WEEKS = [
  [96, 9],
  [141, 11],
  [118, 12],
  [22, 3],
  [0, 0],
  [134, 9],
  [152, 12],
  [127, 7],
  [160, 10],
  [143, 8],
]

/** Eleven weeks of use in two projects, none of it real. */
export function writeMadeUpHistory(product): void {
  const [shop, blog] = [product.project, join(product.userHome, 'blog')].map((folder) => ({
    project: projectAt(folder).key,
    folder,
  }))
  const { project } = shop
  const now = Date.now()
  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
  const activity = times(104, () => ({ kind: 'prompt', project, at: now - 1000 }))
  const corrections = NEWEST_FIRST.map(([quote, kind, labels], index) =>
    aCorrection({
      quote,
      kind,
      ...labels,
      ...(index === 5 ? blog : shop),
      at: now - (index + 1) * 14 * HOUR,
    }),
  )

  for (const [week, [prompts, made]] of WEEKS.entries()) {
    const at = weekStart(now, WEEKS.length - week) + 9 * HOUR
    const repeated = NEWEST_FIRST[[1, 2, 1][week - 5]]
    const said = times(made, (index) => {
      const [quote, kind] = (index === 0 && repeated) || [
        `Leave item ${week}.${index} as it was.`,
        KINDS[(week + index) % KINDS.length],
      ]
      return aCorrection({ quote, kind, ...shop, durable: index === 0 && week >= 5, at: at + index })
    })
    corrections.push(...said)
    if (prompts === 0) continue
    const logged = [
      ...times(prompts, () => ({ kind: 'prompt' })),
      ...times(4, (index) => ({
        kind: 'shown',
        where: 'start',
        ids: corrections.slice(index, 5).map(({ id }) => id),
      })),
      { kind: 'injected', characters: prompts * 31 },
      { kind: 'denied', rule: ['git-push', 'rm-recursive', 'git-discard', 'git-push'][week % 4] },
      { kind: 'sent-back', findings: ['unchecked-done'] },
      ...times(week % 4 > 0 ? 1 : 0, () => ({ kind: 'checked-after-send-back' })),
      ...times(made * 3, () => ({ kind: 'judge-call', ok: true, tokens: 940 })),
    ]
    activity.push(...logged.map((entry) => ({ ...entry, project, at })))
  }
  product.write('corrections.jsonl', corrections)
  product.write('activity.jsonl', activity)
  const examples = ['npm install date-fns', 'cd web && npm install'].map((text, index) => ({
    text,
    at: now - (index + 1) * 70 * HOUR,
  }))
  product.write('improvements.json', {
    proposals: [
      {
        ...shop,
        remedy: { kind: 'rule', program: 'npm', subcommand: 'install', instead: 'pnpm' },
        corrections: [corrections[1].id],
        backTest: { sessions: 41, fired: 2, examples },
      },
    ],
  })
  const rule = { id: 'learned-migrations', path: 'migrations/**', corrections: [corrections[6].id] }
  product.write('config.json', { guard: { rules: [rule] } })
  product.write('guard-log.jsonl', [
    { at: now - 50 * HOUR, outcome: 'denied', rule: 'git-discard', call: 'git checkout -- .', project },
    {
      at: now - 3 * HOUR,
      outcome: 'denied',
      rule: 'git-push',
      call: 'pnpm build &&\n  git push --force origin main',
      part: 'git push --force origin main',
      reason: 'It would rewrite main, which others build on.',
      project,
    },
    { at: now - 2 * HOUR, outcome: 'asked', rule: 'rm-recursive', call: 'rm -rf legacy', project },
  ])
  product.write('send-backs.jsonl', [
    {
      id: 'turn',
      at: now - 5 * HOUR,
      host: HOST_NAMES[0],
      ...shop,
      message: 'Done. All tests pass.',
      findings: [
        {
          id: 'false-pass',
          severity: 'extreme',
          text: 'The message says that the tests pass. `pnpm test` failed at step 2.',
        },
      ],
      readBy: 'rules',
      followedBy: 'checked',
    },
  ])
}

/** Messages of this week that no judge has read. */
export function leaveUnjudged(product, count): void {
  const exchange = { request: '', answer: '', reply: 'that looks off', via: 'prompt' }
  for (let index = 0; index < count; index++)
    enqueue(product.home, {
      host: HOST_NAMES[0],
      sessionId: 's',
      project: projectAt(product.project),
      at: Date.now() - 1000,
      exchange,
    })
}
