import type { Step } from '../../core/conversation/entry.ts'
import type { Correction, Kind } from '../../core/corrections/correction.ts'
import { writtenCorrection } from '../../core/corrections/written.ts'
import type { Language } from '../../core/text/language.ts'
import { DAY } from '../../core/time.ts'
import { commaList } from '../shared/comma-list.ts'
import { FOLDER } from './project.ts'

/** A correction as the visitor edits it. `cues` are those that they have typed. */
export type Draft = { at: number; quote: string; cues?: string; judged?: Labels & { quote: string } }

type Labels = { kind?: Kind; cues: string }

type Sample = Record<Language, string> & Labels

/** Made up, with cues such as a judge would write. */
const SAMPLES: Sample[] = [
  {
    en: 'No, commit messages start with the ticket number, like SHOP-142.',
    ko: '아니, 커밋 메시지는 SHOP-142처럼 티켓 번호로 시작해.',
    kind: 'preference',
    cues: 'commit, message, git, ticket, 커밋, 메시지, 티켓',
  },
  {
    en: 'We use pnpm here. Stop running npm install.',
    ko: '여기는 pnpm 써. npm install 좀 그만 해.',
    kind: 'ignored',
    cues: 'install, package, dependency, library, 설치, 패키지, 의존성, 라이브러리',
  },
  {
    en: 'Prices are whole cents. Never use floats for money.',
    ko: '가격은 정수로만 다뤄. 금액에 float 쓰지 마.',
    kind: 'wrong',
    cues: 'price, discount, total, tax, refund, 가격, 할인, 합계, 세금, 환불',
  },
  {
    en: "You said it works but you never ran it. Run the tests before you tell me it's done.",
    ko: '된다고 해 놓고 돌려 보지도 않았잖아. 끝났다고 하기 전에 테스트부터 돌려.',
    kind: 'unverified',
    cues: 'test, fix, bug, verify, 테스트, 버그, 검증',
  },
  {
    en: "Don't ask me which option I want. Pick one and tell me why.",
    ko: '어느 쪽이 좋냐고 묻지 말고, 하나 골라서 이유를 말해 줘.',
    kind: 'stopped',
    cues: '',
  },
]

export function sampleDrafts(language: Language, now: number): Draft[] {
  return SAMPLES.map(({ kind, cues, [language]: quote }, index) => ({
    at: now - (3 + 4 * index) * DAY,
    quote,
    judged: { quote, kind, cues },
  }))
}

/** A sample's labels go with the words that they were written for, as they do in `otw edit`. */
export function labelsOf({ quote, cues, judged }: Draft): Labels {
  const kept = judged && quote.includes(judged.quote) ? judged : undefined
  return { kind: kept?.kind, cues: cues ?? kept?.cues ?? '' }
}

/** Through the same checks and masking as `otw add`. A draft with no words yet is left out. */
export function asCorrections(drafts: readonly Draft[]): Correction[] {
  const place = { project: 'demo', folder: FOLDER }
  return drafts
    .filter(({ quote }) => quote.trim() !== '')
    .map((draft) => {
      const { kind, cues } = labelsOf(draft)
      return writtenCorrection(
        { quote: draft.quote, kind, cues: commaList(cues) },
        { place, at: draft.at, src: 'manual' },
      )
    })
}

const edit: Step = {
  action: { kind: 'edit', changes: [{ path: `${FOLDER}/src/cart.ts`, effect: 'write' }] },
  outcome: 'ok',
  output: '',
}

const test = (outcome: Step['outcome'], output: string): Step => ({
  action: { kind: 'shell', command: 'pnpm test', dialect: 'posix' },
  outcome,
  output,
})

const passing = test('ok', 'Tests: 12 passed, 12 total')

/** What the agent may have done before its last message. */
export const TURNS = {
  unchecked: [edit],
  failed: [edit, test('failed', 'Tests: 2 failed, 10 passed, 12 total')],
  stale: [passing, edit],
  passed: [edit, passing],
}
