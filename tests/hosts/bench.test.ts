import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createBareRig, createRig } from './rig/rig.ts'
import { until } from './rig/until.ts'

const ONE_TASK = ['bench', '--yes', '--reps', '1', '--task', 'package-tool']

describe.each(['claude', 'codex'])('%s', (host) => {
  test('the block reaches the model in one arm only, and each answer is graded', async () => {
    const rig = await createRig(host)
    rig.model.script({ say: './tools/deps add dayjs' }, { say: 'npm install dayjs' })
    const { tasks, signTest } = await rig.json(...ONE_TASK, '--host', host)

    expect(rig.model.requests().map(({ text }) => text.includes('./tools/deps add NAME'))).toEqual([
      true,
      false,
    ])
    expect(tasks).toMatchObject([
      { on: { passed: 1, runs: 1 }, off: { passed: 0, runs: 1 }, rightQuoteShown: 1 },
    ])
    expect(signTest).toMatchObject({ better: 1, worse: 0 })
  })
})

test('Claude Code needs no install, and an interruption keeps the finished runs', async () => {
  const rig = await createBareRig()
  rig.addHost('claude')
  rig.model.script(
    { say: './tools/deps add dayjs' },
    { after: new Promise(() => {}), reply: { say: 'never' } },
  )
  const file = join(rig.root, 'results.json')
  const { child, finished } = rig.start([
    join(rig.packageRoot, 'bin', 'otw.mjs'),
    ...ONE_TASK,
    '--json',
    file,
  ])
  await until(() => rig.model.requests().length === 2)
  child.kill('SIGINT')

  expect(await finished).toMatchObject({ code: 130, stdout: expect.stringContaining('habits followed') })
  expect(JSON.parse(readFileSync(file, 'utf8')).trials).toMatchObject([{ arm: 'on', passed: true }])
})

test('when the hooks do not run, it stops with exit code 4 and reports no effect', async () => {
  const rig = await createBareRig()
  rig.addHost('codex')
  const { code, stdout, stderr } = await rig.otw(...ONE_TASK, '--host', 'codex')
  expect({ code, stderr }).toEqual({ code: 4, stderr: expect.stringContaining('missing with recall on') })
  expect(stdout).not.toContain('habits followed')
})
