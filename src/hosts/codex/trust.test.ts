import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { installFakeHost } from '../../../tests/support/fake-host.ts'
import { createMachine } from '../../../tests/support/machine.ts'
import { askHookTrust, countTrustRecords } from './trust.ts'

const CONFIG = `# trusted under /hooks
[hooks.state."off-the-wall@off-the-wall:hooks/codex.json:stop:0:0"]
trusted_hash = "sha256:1"
[hooks.state."off-the-wall@off-the-wall:hooks/codex.json:session_start:0:0"]
enabled = false
[hooks.state."another@market:hooks/hooks.json:stop:0:0"]
trusted_hash = "sha256:2"
`

function setUp() {
  const machine = createMachine()
  onTestFinished(machine.remove)
  return machine
}

test.each([
  ['as Codex writes it', CONFIG, 1],
  ['saved on Windows', `\uFEFF${CONFIG.replaceAll('\n', '\r\n')}`, 1],
  ['that is no TOML', '[hooks', undefined],
])('counts only our own trust records in a config %s', (_, config, expected) => {
  const { root } = setUp()
  writeFileSync(join(root, 'config.toml'), config)
  expect(countTrustRecords(root)).toBe(expected)
})

test('a Codex that exits without answering is a failure, not zero trusted hooks', async () => {
  const machine = setUp()
  installFakeHost(machine, 'codex')
  const asked = await askHookTrust({ env: machine.env, cwd: machine.project, timeoutMs: 60_000 })
  expect(asked).toMatchObject({ ok: false, reason: expect.stringContaining('did not answer hooks/list') })
})
