import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { calendarDate } from '../../src/core/time.ts'
import { createRig } from './rig/rig.ts'

const COMPLAINTS = ['Ugh, why npm again?! This project is on pnpm', '왜이래 또 npm이야. pnpm 쓰라고 했잖아']
const RULE = { kind: 'rule', program: 'npm', instead: 'pnpm' }
const ITEM = { kind: 'checklist', severity: 'high', text: 'Picked a tool without looking at the lockfile' }

/** One session in which the agent runs npm twice, and is told off each time. */
async function annoyedSession(host, build) {
  const rig = await createRig(host, build)
  writeFileSync(join(rig.bin, 'npm'), '#!/bin/sh\necho "$@" > npm-$2.log\n', { mode: 0o755 })
  rig.model.judge({ corrections: [{ matching: 'pnpm' }] })
  rig.model.script(
    { shell: 'npm install zod' },
    { say: 'Added zod.' },
    { shell: 'npm install ky' },
    { say: 'Added ky.' },
  )
  const terminal = await rig.terminal()
  for (const prompt of ['Add zod and ky', ...COMPLAINTS]) await terminal.ask(prompt)
  await rig.settle()
  expect(existsSync(join(rig.project, 'npm-ky.log'))).toBe(true)
  const { open } = await rig.json('improve', '--list')
  expect(open).toMatchObject([{ isFeedback: true }, { isFeedback: true }])
  const from = open.map(({ id }) => id)
  return {
    rig,
    terminal,
    findings: JSON.stringify({ patterns: [RULE, ITEM].map((remedy) => ({ from, remedy })) }),
  }
}

async function expectDenialInLaterSession(rig) {
  rig.model.script({ shell: 'npm install later' })
  await rig.headless('Add one more library')
  const { newest } = await rig.model.received('Denied by learned-')
  for (const words of [...COMPLAINTS, calendarDate(Date.now())]) expect(newest).toContain(words)
  expect(existsSync(join(rig.project, 'npm-later.log'))).toBe(false)
}

describe.each(['claude', 'codex'])('%s', (host) => {
  const otw = host === 'claude' ? '/otw' : 'otw'

  test.each(['pinned', 'oldest'])(
    "two complaints, the skill and a typed apply deny npm in the user's words (%s)",
    async (build) => {
      const { rig, terminal, findings } = await annoyedSession(host, build)
      rig.model.script(
        { say: 'One new pattern.' },
        { say: `One new pattern.\n\`\`\`otw-findings\n${findings}\n\`\`\`` },
      )
      await terminal.ask(host === 'claude' ? '/self-improve please' : '$off-the-wall:self-improve please')
      const { newest } = await rig.model.received('Self-improve brief')
      for (const text of [...COMPLAINTS, 'nothing that you find will be recorded'])
        expect(newest).toContain(text)
      await rig.model.received('Nothing was recorded')

      await terminal.shows('Would have fired 2 times in 30 days')
      await terminal.shows(`+- ${ITEM.text}`)
      const { open, proposals } = await rig.json('improve', '--list')
      expect(open).toEqual([])
      await terminal.shows(`type: ${otw} apply ${proposals[0].code}`)
      await terminal.type(`${otw} apply ${proposals[0].code}`)
      await terminal.shows('Now in force')
      terminal.close()

      expect(
        readFileSync(join(rig.project, host === 'claude' ? 'CLAUDE.md' : 'AGENTS.md'), 'utf8'),
      ).toContain(ITEM.text)
      await expectDenialInLaterSession(rig)
    },
  )

  test('two corrections about console.log deny an edit, until a change of mind retires the rule', async () => {
    const rig = await createRig(host)
    const said = ['No, use the logger, never console.log', 'I said no console.log, use the logger instead']
    const changedMind = 'We dropped the logger, so console.log is right from now on'
    const write = (name) => ({ edit: `${name}.js`, content: `console.log('${name}')\n` })
    const offered = async () => (await rig.json('improve', '--list')).proposals[0].code
    rig.model.judge({ corrections: [{ matching: 'console.log' }] })
    rig.model.script(write('cart'), { say: 'I could not run it.' }, write('tax'), {
      say: 'I could not run it.',
    })
    const terminal = await rig.terminal()
    for (const prompt of ['Log the cart', ...said]) await terminal.ask(prompt)
    await rig.settle()
    await terminal.ask('ok')
    await terminal.shows('would have fired 2 times in the last 30 days. Already in 2 places in 2 files')
    const rule = await offered()
    await terminal.shows(`type: ${otw} apply ${rule}`)
    await terminal.type(`${otw} apply ${rule}`)
    await terminal.shows('Now in force')

    rig.model.script(write('order'), { say: 'That was denied.' })
    await terminal.ask('Log the order')
    const { newest } = await rig.model.received(`Denied by learned-${rule}`)
    for (const words of said) expect(newest).toContain(words)
    expect(existsSync(join(rig.project, 'order.js'))).toBe(false)

    await rig.settle()
    const relates = { id: (await rig.json('list'))[0].id, as: 'reverses' }
    rig.model.judge({ corrections: [{ matching: 'dropped', labels: { relates } }] })
    await terminal.ask(changedMind)
    await rig.settle()
    await terminal.ask('thanks')
    const retire = await offered()
    await terminal.shows(`type: ${otw} apply ${retire}`)
    await terminal.type(`${otw} apply ${retire}`)
    await terminal.shows(`Retired learned-${rule}`)

    rig.model.script(write('order'), { say: 'I could not run it.' })
    await terminal.ask('Log the order now')
    expect(readFileSync(join(rig.project, 'order.js'), 'utf8')).toContain('console.log')
  })

  test("otw improve --yes closes the same loop through the host's own model", async () => {
    const { rig, terminal, findings } = await annoyedSession(host, 'pinned')
    terminal.close()
    rig.model.judge({ text: findings })
    expect(await rig.json('improve', '--yes')).toMatchObject({
      asked: [host],
      analysed: 2,
      applied: [expect.any(String)],
    })
    await expectDenialInLaterSession(rig)
  })
})
