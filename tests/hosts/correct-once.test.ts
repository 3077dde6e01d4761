import { describe, expect, test } from 'vitest'
import { createBareRig } from './rig/rig.ts'
import { until } from './rig/until.ts'

const CORRECTION = 'No. 금액은 floats 말고 integer cents로 계산해, always.'
const LATER_TASK = 'Add a discount to the checkout total'

describe.each(['claude', 'codex'])('%s', (name) => {
  test.each(['pinned', 'oldest'])('a correction typed once reaches later sessions (%s)', async (build) => {
    const rig = await createBareRig()
    const url = rig.publish()
    const host = rig.addHost(name, build)
    await host.installPlugin(url)
    rig.model.judge({
      corrections: [{ matching: 'cents', labels: { cues: ['checkout', 'total', 'discount'] } }],
    })
    rig.model.script({ say: 'The total now uses floats.' })

    const terminal = await host.terminal()
    await terminal.ask('Compute the checkout total')
    await terminal.ask(CORRECTION)
    const { id, quote } = await until(async () => (await rig.json('list'))[0])
    expect(quote).toBe(CORRECTION)
    expect(rig.model.judged()).toContainEqual(
      expect.objectContaining({
        request: 'Compute the checkout total',
        answer: 'The total now uses floats.',
        reply: CORRECTION,
      }),
    )

    await rig.settle()
    await terminal.ask('ok')
    await terminal.shows(`otw forget ${id}`)
    terminal.close()

    async function requestOf(session) {
      await session
      return rig.model.requests().at(-1).text
    }
    expect(await requestOf(host.headless(LATER_TASK))).toContain(CORRECTION)
    expect(await requestOf(host.headless(LATER_TASK, { cwd: rig.otherProject }))).not.toContain(
      'integer cents',
    )

    const { checks } = await rig.json('doctor')
    expect(checks.filter(({ fix }) => fix)).toEqual([])
    expect(checks.find(({ id }) => id === 'transcripts').detail).toContain(
      '3 recent files, 3 with a conversation',
    )

    const otherHost = rig.addHost(name === 'claude' ? 'codex' : 'claude')
    await otherHost.installPlugin(url)
    expect(await requestOf(otherHost.headless(LATER_TASK))).toContain(CORRECTION)
  })
})
