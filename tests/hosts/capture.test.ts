import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createRig } from './rig/rig.ts'
import { gate, until } from './rig/until.ts'

const REQUEST = 'Tidy up the release notes'
const OBJECTION = 'Stop, never touch the notes of old releases'

const judgedAs = (rig, reply) =>
  until(
    () => rig.model.judged().find((exchange) => exchange.reply === reply),
    () => `the judge to get "${reply}". It got ${JSON.stringify(rig.model.judged())}`,
  )

/** A host writes its transcript a moment late. That is long before a person or a real model has answered. */
const recorded = (rig, text) => until(() => rig.transcripts().join().includes(text))

describe.each(['claude', 'codex'])('%s', (host) => {
  /** A terminal whose agent has run one command and waits for the model until `held` opens. */
  async function startWorking(rig) {
    const held = gate()
    rig.model.script(
      { shell: 'echo rewriting-old-notes' },
      { after: held.opened, reply: { say: 'Rewritten.' } },
    )
    const terminal = await rig.terminal()
    await terminal.type(REQUEST)
    await rig.model.received('rewriting-old-notes')
    await recorded(rig, 'rewriting-old-notes')
    return { terminal, held }
  }

  test('a reply after Esc reaches the judge, with what the agent was doing', async () => {
    const rig = await createRig(host)
    const { terminal } = await startWorking(rig)
    terminal.press('Escape')
    await terminal.shows('nterrupted')
    await terminal.type(OBJECTION)
    expect(await judgedAs(rig, OBJECTION)).toMatchObject({
      request: REQUEST,
      answer: expect.stringContaining('rewriting-old-notes'),
    })
  })

  test('a message typed while the agent works reaches the judge', async () => {
    const rig = await createRig(host)
    const { terminal, held } = await startWorking(rig)
    await terminal.type(OBJECTION)
    await terminal.shows(host === 'claude' ? 'queued' : 'to be submitted')
    held.open()
    expect(await judgedAs(rig, OBJECTION)).toMatchObject({ request: REQUEST })
  })

  test('a reason typed when refusing a command reaches the judge', async () => {
    const rig = await createRig(host)
    rig.model.script(
      { shell: 'touch old-notes.md', needsApproval: true },
      { after: recorded(rig, OBJECTION), reply: { say: 'Understood.' } },
    )
    const terminal = await rig.terminal({ asksFirst: true })
    await terminal.type(REQUEST)
    await terminal.refuse(OBJECTION)
    expect(await judgedAs(rig, OBJECTION)).toMatchObject({
      answer: expect.stringContaining('touch old-notes.md'),
    })
    expect(existsSync(join(rig.project, 'old-notes.md'))).toBe(false)
  })

  test('a headless prompt is neither judged nor stored', async () => {
    const rig = await createRig(host)
    await rig.headless(OBJECTION)
    await rig.settle()
    expect(rig.model.requests('judge')).toEqual([])
    expect(rig.filesHolding('old releases')).toEqual([])

    rig.write('config.json', { captureHeadless: true })
    await rig.headless(OBJECTION)
    await judgedAs(rig, OBJECTION)
  })

  const skill = host === 'claude' ? '/remember' : '$off-the-wall:remember'
  test.each(['otw remember', skill])('%s saves the words and calls no agent', async (command) => {
    const rig = await createRig(host)
    const terminal = await rig.terminal()
    await terminal.type(`${command} 커밋 메시지는 한국어로 써.`)
    const { id, quote } = await until(async () => (await rig.json('list'))[0])
    expect(quote).toBe('커밋 메시지는 한국어로 써.')
    await terminal.shows(`otw forget ${id}`)
    expect(rig.model.requests()).toEqual([])
  })

  test.each(['pinned', 'oldest'])(
    'the judge gets no tools, hooks, files or saved session (%s)',
    async (build) => {
      const rig = await createRig(host, build)
      const secret = join(rig.project, 'secret.txt')
      writeFileSync(secret, 'the-content-of-the-file')
      for (const name of ['CLAUDE.md', 'AGENTS.md'])
        writeFileSync(join(rig.project, name), 'the-project-instructions')
      rig.write('config.json', { captureHeadless: true })
      const reply = `Never open @${secret} again`
      await rig.headless(reply)
      await judgedAs(rig, reply)
      await rig.settle()

      const [request, ...more] = rig.model.requests('judge')
      expect(more).toEqual([])
      expect(request.text).not.toMatch(/the-content-of-the-file|the-project-instructions|\[off-the-wall\]/)
      // Codex always offers its script runner, but here with no shell in it.
      expect(request.tools).toEqual(host === 'claude' ? [] : expect.not.arrayContaining(['spawn_agent']))
      expect(request.text).not.toContain('### `exec_command`')
      expect(readdirSync(join(rig.home, 'sessions'))).toHaveLength(1)
      expect(rig.transcripts()).toHaveLength(1)
      expect(readdirSync(rig.env.TMPDIR).filter((name) => name.startsWith('otw-'))).toEqual([])
    },
  )
})

test.each(['pinned', 'oldest'])(
  'on claude (%s), /otw is answered with no model call, and is not repeated',
  async (build) => {
    const rig = await createRig('claude', build)
    const terminal = await rig.terminal()
    await terminal.type('/remember Use tabs in Makefiles')
    await terminal.shows('type: /otw forget')
    await terminal.type('/otw pin')
    await terminal.shows('is pinned')
    await terminal.type('/otw lsit')
    await terminal.shows('Usage:')
    await terminal.type('/otw undo')
    await terminal.shows('otw forgot')
    expect(await rig.json('list')).toEqual([])
    expect(terminal.screen()).not.toContain('Original prompt')
    expect(rig.model.requests()).toEqual([])
  },
)
