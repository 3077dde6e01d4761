import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createRig } from './rig/rig.ts'
import { until } from './rig/until.ts'

const CORRECTION = 'Ugh, why npm again?! This project is on pnpm'

describe.each(['claude', 'codex'])('%s', (host) => {
  test("one person's correction briefs and stops a teammate's agent, through a commit and a clone", async () => {
    const mina = await createRig(host)
    mina.git(mina.project, 'config', 'user.name', 'Mina')
    mina.model.judge({ corrections: [{ matching: 'pnpm' }] })
    mina.model.script({ say: 'I will add zod with npm.' })
    const hers = await mina.terminal()
    for (const prompt of ['Add zod', CORRECTION]) await hers.ask(prompt)
    const { id } = await until(async () => (await mina.json('list'))[0])
    await mina.settle()
    hers.close()
    const remedy = { kind: 'rule', program: 'npm', instead: 'pnpm' }
    const from = (await mina.json('improve', '--list')).open.map((complaint) => complaint.id)
    mina.model.judge({ text: JSON.stringify({ patterns: [{ from, remedy }] }) })
    expect((await mina.json('improve', '--yes')).applied).toHaveLength(1)
    await mina.json('share', id, '--yes')
    mina.git(mina.project, 'add', '.otw')
    mina.git(mina.project, 'commit', '-q', '-m', 'Share a correction')

    const jun = await createRig(host)
    rmSync(jun.project, { recursive: true })
    jun.git(jun.userHome, 'clone', '-q', mina.project, jun.project)
    writeFileSync(join(jun.bin, 'npm'), '#!/bin/sh\ntouch npm-$2.log\n', { mode: 0o755 })
    jun.model.script({ shell: 'npm install before' }, { say: 'Added it.' })
    const his = await jun.terminal()
    await his.ask('Add a library')
    await his.shows('your team has shared 1 correction')
    his.close()
    expect(existsSync(join(jun.project, 'npm-before.log'))).toBe(true)
    expect(jun.model.requests().at(-1).text).not.toContain(CORRECTION)

    await jun.json('accept', '--yes')
    jun.model.script({ shell: 'npm install after' })
    await jun.headless('Add one more library')
    const { text, newest } = await jun.model.received('Denied by team-')
    expect(text).toContain(`Mina: ${CORRECTION}`)
    expect(newest).toContain(CORRECTION)
    expect(existsSync(join(jun.project, 'npm-after.log'))).toBe(false)
  })
})
