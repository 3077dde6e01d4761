import { describe, expect, test } from 'vitest'
import { projectAt } from '../../src/store/project.ts'
import { aCorrection } from '../support/records.ts'
import { createRig } from './rig/rig.ts'
import { until } from './rig/until.ts'

const CORRECTION = 'No. Money is integer cents, never floats.'
const UNRELATED = 'Paint that banner green'

describe.each(['claude', 'codex'])('%s', (name) => {
  test('a correction reaches a worktree, again after compaction, and never another repository', async () => {
    const rig = await createRig(name)
    rig.model.judge({ corrections: [{ matching: 'cents' }] })
    rig.git(rig.project, 'commit', '-q', '--allow-empty', '-m', 'Start')
    rig.git(rig.project, 'worktree', 'add', '-q', rig.worktree)
    const first = await rig.terminal()
    await first.ask('Compute the total')
    await first.ask(CORRECTION)
    await until(async () => (await rig.json('list'))[0])
    first.close()
    await rig.settle()

    const times = () => rig.model.requests().at(-1).text.split(CORRECTION).length - 1
    const second = await rig.terminal({ cwd: rig.worktree })
    await second.ask(UNRELATED)
    expect(times()).toBe(1)
    rig.model.script({ say: 'The summary.' })
    await second.compact()
    await second.ask('Now paint it blue')
    expect(rig.model.requests().at(-1).text).toContain('The summary.')
    expect(times()).toBe(1)
    second.close()

    await rig.headless(UNRELATED, { cwd: rig.otherProject })
    expect(times()).toBe(0)
  })

  test.each(['pinned', 'oldest'])(
    'the longest Korean briefing arrives whole, also in a subagent (%s)',
    async (build) => {
      const rig = await createRig(name, build)
      const { key: project } = projectAt(rig.project)
      const rows = Array.from({ length: 400 }, (_, n) =>
        aCorrection({
          project,
          quote: `규칙 ${n}번: ${'금액은 정수로 계산해 '.repeat(7)}끝${n}`,
          at: 1e12 + n,
        }),
      )
      rig.write('corrections.jsonl', rows)
      rig.write('config.json', { briefingLength: 27_000, capture: false })
      await rig.settle()
      const { briefing } = await rig.json('explain')
      expect(briefing.characters).toBeGreaterThan(26_500)

      const inSubagent = build === 'pinned' && rig.model.received('Edit the banner', 'subagent')
      const spawn = { spawn: 'Edit the banner', model: name === 'claude' ? 'haiku' : 'gpt-6-luna' }
      if (inSubagent) rig.model.script(spawn, { after: inSubagent, reply: { say: 'Handed over.' } })
      await rig.headless(UNRELATED)
      const lacking = ({ text }) => briefing.quotes.filter(({ quote }) => !text.includes(quote)).length
      expect(lacking(rig.model.requests()[0])).toBe(0)
      expect(rig.model.requests()[0].text).toMatch(/go through this checklist.*subagent/is)
      if (inSubagent) expect(lacking(await inSubagent)).toBe(0)
    },
  )
})
