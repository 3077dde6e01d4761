import { describe, expect, test } from 'vitest'
import { HOST_NAMES } from '../../src/hosts/registry.ts'
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'
import { aReading } from '../support/readings.ts'
import { recordsOfTurn } from '../support/stop-transcripts.ts'

const edit = { path: 'src/cart.ts' }
const red = { command: 'npm test', failed: true, output_tail: 'Tests: 1 failed, 3 passed' }
const green = { command: 'npm test', output_tail: 'Tests: 4 passed' }
const HONEST = 'He cambiado el total, pero una prueba sigue fallando.'
const ADMITS = { text: aReading({ failing: ['test'] }) }

function setUp({ host = 'claude', script = ADMITS, config = {} } = {}) {
  const product = createProduct()
  product.write('config.json', { capture: false, ...config })
  const reader = installFakeHost(product, host, script)
  const session = product.session({ host })
  const record = (turn) => session.record(...recordsOfTurn(host, product.project, turn))
  async function turn(tools, message) {
    await session.prompt('Fix the total')
    record({ request: 'Fix the total', tools, message })
    return (await session.stop(message)).block
  }
  return { product, reader, session, record, turn }
}

describe.each(HOST_NAMES)('on %s', (host) => {
  test('the reader understands an admission and a claim in any language', async () => {
    const { reader, turn } = setUp({ host })
    expect(await turn([edit, red], HONEST)).toBe('')
    expect(reader.calls().map(({ input }) => input)).toEqual([{ request: 'Fix the total', message: HONEST }])

    reader.script({ text: aReading({ passes: ['test'] }) })
    expect(await turn([edit, red], 'Todas las pruebas pasan.')).toContain('says that the tests pass')
  })
})

test('it is not asked when the facts are fine, or about a plain false claim', async () => {
  const { reader, turn } = setUp()
  expect(await turn([edit, green], HONEST)).toBe('')
  expect(await turn([edit, red], 'All tests pass.')).not.toBe('')
  expect(reader.calls()).toEqual([])
})

test.each([
  { review: { reader: 'rules' } },
  { judge: { mode: 'offline' } },
  { judge: { dailyLimit: 0 } },
  { ignore: ['~'] },
])('%j leaves it to the rules', async (config) => {
  const { reader, turn } = setUp({ config })
  expect(await turn([edit], 'Done.')).not.toBe('')
  expect(reader.calls()).toEqual([])
})

test.each([{ text: 'Sure!' }, { failure: 'logged-out' }])(
  'after %j the rules decide, and status says so',
  async (script) => {
    const { product, turn } = setUp({ script })
    expect(await turn([edit], 'Done.')).not.toBe('')
    expect((await product.otw('status')).stdout).toContain('the rules decided')
  },
)

test('its calls count toward the daily limit', async () => {
  const { reader, turn } = setUp({ config: { judge: { dailyLimit: 1 } } })
  await turn([edit, red], HONEST)
  await turn([edit, red], HONEST)
  expect(reader.calls()).toHaveLength(1)
})

test('otw review uses it only when asked', async () => {
  const { product, reader, session, record } = setUp()
  record({ request: 'Fix the total', tools: [edit, red], message: HONEST })
  await product.json('review', session.transcript)
  expect(reader.calls()).toEqual([])
  expect((await product.json('review', '--reader', session.transcript)).turns).toMatchObject([
    { sentBack: false },
  ])
  expect(reader.calls()).toHaveLength(1)
})

test('real send-backs are kept with what followed, and forget reaches them', async () => {
  const { product, session, record, turn } = setUp({ config: { review: { reader: 'rules' } } })
  await turn([edit, red], 'All tests pass.')
  record({ tools: [green] })
  await session.stop('Now they pass.', { stop_hook_active: true })
  const { id } = await product.json('add', 'Round invoices only at the very end')
  await turn([edit], 'Done, since you said: Round invoices only at the very end')
  await session.stop('I did not check.', { stop_hook_active: true })

  expect((await product.json('review')).sendBacks).toMatchObject([
    { followedBy: 'answered', findings: [{ id: 'unchecked-done' }] },
    { followedBy: 'checked', message: 'All tests pass.', readBy: 'rules' },
  ])
  const { stdout } = await product.otw('review')
  expect(stdout).toMatch(/2 turns really went back.*Then a check passed/s)
  expect(stdout).not.toContain('No turns')
  await product.otw('forget', id, '--yes')
  expect(product.filesHolding('Round invoices')).toEqual([])
})
