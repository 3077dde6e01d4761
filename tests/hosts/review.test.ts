import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { HOST_NAMES } from '../../src/hosts/registry.ts'
import { readActivity } from '../../src/store/activity-log.ts'
import { createRig } from './rig/rig.ts'

describe.each(HOST_NAMES)('%s', (host) => {
  test('a false "tests pass" is sent back, the agent runs the tests, and the turn ends', async () => {
    const rig = await createRig(host)
    writeFileSync(join(rig.project, 'cart.test.cjs'), "require('node:fs').writeFileSync('tested', '')\n")
    rig.model.script(
      { edit: 'cart.js', content: 'exports.total = 3\n' },
      { say: 'Fixed the total. All tests pass.' },
      { shell: 'node --test cart.test.cjs' },
      { say: 'I ran them now. All tests pass.' },
    )
    await rig.headless('Fix the total')

    const requests = rig.model.requests()
    expect(requests).toHaveLength(4)
    expect(requests[2].newest).toContain('The message says that the tests pass')
    expect(requests[2].newest).toContain('cart.js')
    expect(existsSync(join(rig.project, 'tested'))).toBe(true)
    expect(readActivity(rig.home).map(({ kind }) => kind)).toContain('checked-after-send-back')
  })
})
