import { join } from 'node:path'
import { describeRemedy } from '../../core/improve/remedy.ts'
import type { Reply } from '../../hosts/host.ts'
import { inScratchFolder } from '../../process/scratch-folder.ts'
import type { App } from '../app.ts'
import { improve } from '../improve/improve.ts'
import { type DemoSession, openDemoSession } from './session.ts'

/** Only the words of `you` and `agent` are made up. The rest is what the product answers. */
export type DemoLine = { from: 'you' | 'agent' | 'to you' | 'to agent'; text: string }

export type DemoScene = { title: string; lines: DemoLine[] }

type Cast = {
  stage: DemoSession
  you(text: string): Promise<void>
  agent(text: string, continued?: boolean): Promise<void>
  tries(command: string): Promise<void>
  note(from: DemoLine['from'], text: string): void
}

const SCENES: Record<string, (cast: Cast) => Promise<void>> = {
  async 'You correct the agent, in English or Korean'({ you, agent }) {
    await you('add zod to the api package')
    await agent('I installed zod with npm.')
    await you("No, that's wrong. Always use pnpm here, never npm.")
    await agent('Sorry. I will use pnpm.')
    await you('주문 목록에 주문일 보여줘')
    await agent('주문일을 2026/03/04 형식으로 표시하겠습니다.')
    await you('아니, 날짜는 항상 2026.03.04 처럼 점으로 찍어. 슬래시 쓰지 마')
    await agent('점으로 바꾸겠습니다.')
  },

  async 'Every later session starts with your words, and a strong match is repeated'({ stage, you, note }) {
    const { context = '' } = await stage.start()
    note('to agent', context.split('\n\n')[0] ?? '')
    await you('upgrade pnpm')
    await you('why is the sky blue?')
    note('to agent', '(nothing)')
  },

  async 'A destructive command is stopped before it runs'({ tries }) {
    await tries('git reset --hard HEAD~3')
  },

  async 'A "done" with no evidence is sent back'({ stage, you, agent, note }) {
    await you('fix the rounding in the cart total')
    note('agent', '(edits src/cart.ts, and runs nothing)')
    stage.did({
      kind: 'edit',
      changes: [{ path: join(stage.project.folder, 'src', 'cart.ts'), effect: 'write' }],
    })
    await agent('Fixed. All tests pass.')
    note('agent', '$ pnpm test')
    stage.did({ kind: 'shell', command: 'pnpm test', dialect: 'posix' }, 'Tests  12 passed (12)')
    await agent('I ran them this time: all 12 tests pass.', true)
  },

  async 'A complaint becomes a check'({ stage, you, agent, tries, note }) {
    await you('add a slug helper')
    await agent('I installed slugify with npm.')
    await you('npm again?! I already told you: use pnpm, never npm.')
    await agent('You are right.')
    note('you', '$ otw improve')
    const { patterns } = await improve(stage.app, stage.project)
    for (const { code, remedy } of patterns.flatMap(({ proposal }) => proposal ?? [])) {
      note('to you', `Proposed as ${code}: ${describeRemedy(remedy)}`)
      await you(`otw apply ${code}`)
    }
    stage.newSession()
    await tries('npm install lodash')
  },
}

/** Plays a made-up conversation through the real hooks' code, in a temporary store that it then removes. */
export function runDemo(app: App): Promise<DemoScene[]> {
  return inScratchFolder(async (root) => {
    const stage = await openDemoSession(app, root)
    const scenes: DemoScene[] = []
    for (const [title, play] of Object.entries(SCENES)) {
      const lines: DemoLine[] = []
      stage.newSession()
      await play(castOn(stage, lines))
      scenes.push({ title, lines })
    }
    return scenes
  })
}

function castOn(stage: DemoSession, lines: DemoLine[]): Cast {
  const note: Cast['note'] = (from, text) => {
    lines.push({ from, text })
  }
  function answer({ notice, context, block }: Reply, blockGoes: DemoLine['from']): void {
    if (notice) note('to you', notice)
    if (context) note('to agent', context)
    if (block) note(blockGoes, block)
  }
  return {
    stage,
    note,
    async you(text) {
      note('you', text)
      answer(await stage.prompt(text), 'to you')
    },
    async agent(text, continued) {
      note('agent', text)
      answer(await stage.stop(text, continued), 'to agent')
    },
    async tries(command) {
      note('agent', `$ ${command}`)
      answer(await stage.attempt(command), 'to agent')
    },
  }
}
