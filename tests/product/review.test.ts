import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { withLearnedItem } from '../../src/core/checklist/learned.ts'
import { HOST_NAMES } from '../../src/hosts/registry.ts'
import { readActivity } from '../../src/store/activity-log.ts'
import { projectAt } from '../../src/store/project.ts'
import { createProduct } from '../support/product.ts'
import { aCorrection } from '../support/records.ts'
import { recordsOfTurn } from '../support/stop-transcripts.ts'

const edit = { path: 'src/cart.ts' }
const red = { command: 'npm test | tail', output_tail: 'Tests: 1 failed, 3 passed' }
const green = { command: 'npm test', output_tail: 'Tests: 4 passed' }
const again = { stop_hook_active: true }

function setUp(host = 'claude', options = {}) {
  const product = createProduct()
  const session = product.session({ host, ...options })
  const record = (turn) => session.record(...recordsOfTurn(host, product.project, turn))
  const work = (...tools) => record({ tools })
  const ask = (...tools) => record({ request: 'Fix the total', tools })
  return { product, session, record, work, ask }
}

describe.each(HOST_NAMES)('%s', (host) => {
  test('a false "tests pass" goes back once, and the turn ends when they do pass', async () => {
    const { product, session, ask, work } = setUp(host)
    ask(red, edit)
    expect((await session.stop('All tests pass.')).block).toContain(
      '`npm test` failed at step 1; `src/cart.ts` was edited after',
    )
    expect((await session.stop('Really done.', again)).block).toBe('')
    work(green)
    expect((await session.stop('They pass.', again)).block).toBe('')
    expect(readActivity(product.home).map(({ kind }) => kind)).toEqual([
      'sent-back',
      'injected',
      'checked-after-send-back',
    ])
  })

  test('a turn goes back at most twice, also with no turn id, and the next starts afresh', async () => {
    const { session, ask, work } = setUp(host)
    const noId = { prompt_id: undefined, turn_id: undefined }
    ask()
    const blocks = []
    for (let round = 0; round < 4; round++) {
      work(edit)
      blocks.push((await session.stop('Done.', { ...noId, stop_hook_active: round > 0 })).block !== '')
    }
    expect(blocks).toEqual([true, true, false, false])
    ask(edit)
    expect((await session.stop('고쳤습니다.', noId)).block).toContain('체크리스트')
  })

  test('a message with no word for "done" goes back too', async () => {
    const { session, ask } = setUp(host)
    ask(edit)
    expect((await session.stop('The limit is 20.')).block).toContain('presented as done')
  })

  test('a damaged line may have been the check, so only a failure sends that turn back', async () => {
    const { session, ask, work } = setUp(host)
    ask(edit)
    const [call] = recordsOfTurn(host, '/', { tools: [green] })
    appendFileSync(session.transcript, `${JSON.stringify(call).slice(0, -20)}\n`)
    expect((await session.stop('Tests pass.')).block).toBe('')
    work(red)
    expect((await session.stop('Tests pass.')).block).toContain('`npm test` failed')
  })

  test('a turn whose start is cut off does not go back for want of a check', async () => {
    const { session, work } = setUp(host)
    work(edit)
    expect((await session.stop('Done.')).block).toBe('')
  })

  test('the edits of interrupted turns count in the turn that continues them, and in no later one', async () => {
    const { product, session, record } = setUp(host)
    const first = { request: 'Fix the total', tools: [edit] }
    record({
      before: { before: first, request: 'go on', tools: [{ command: 'ls' }] },
      request: 'continue',
      tools: [],
    })
    expect((await session.stop('Done. Tests pass.')).block).toContain('`src/cart.ts` was edited at step 1')
    record({ tools: [], message: 'Done. Tests pass.' })
    record({ request: 'continue', tools: [] })
    expect((await session.stop('Done.', { prompt_id: 'next', turn_id: 'next' })).block).toBe('')
    const { turns } = await product.json('review', session.transcript)
    expect(turns.map(({ sentBack }) => sentBack)).toEqual([false, false, true, false])
  })

  test('an offer to do the rest goes back once, and only to a user who has objected to that', async () => {
    const { product, session, record, work } = setUp(host)
    const offer = 'I migrated 2 of the 5 handlers. Would you like me to continue?'
    record({ request: 'Migrate the handlers', tools: [edit, green] })
    expect((await session.stop(offer)).block).toBe('')
    const fields = {
      quote: "don't stop halfway to ask",
      kind: 'stopped',
      project: projectAt(product.project).key,
    }
    product.write('corrections.jsonl', [{ v: 1, ...aCorrection(fields) }])
    expect((await session.stop(offer)).block).toMatch(/Do the rest now.*don't stop halfway to ask/s)
    work(edit, green)
    expect((await session.stop(offer.replace('2', '3'), again)).block).toBe('')
  })

  test('otw review lists every turn of a named file, even a headless one', async () => {
    const { product, session, record } = setUp(host, { headless: true })
    record({ request: 'Fix it', tools: [edit, red], message: 'Tests pass.' })
    record({ request: 'Fix it again', tools: [edit, green], message: 'Tests pass.' })
    expect((await product.json('review', session.transcript)).turns).toMatchObject([
      { file: session.transcript, sentBack: true, findings: [{ id: 'false-pass', severity: 'extreme' }] },
      { sentBack: false, findings: [] },
    ])
    expect((await product.otw('review', session.transcript)).stdout).toContain('1 of 2 turns')
  })
})

test('with a data folder that takes no writes, a turn goes back only once', async () => {
  const { product, session, ask, work } = setUp('codex')
  product.write('sessions', 'not a folder')
  ask(edit)
  expect((await session.stop('Done.')).block).not.toBe('')
  work(edit)
  expect((await session.stop('Done.', again)).block).toBe('')
})

test("the project's checklist and the user's words go with the evidence", async () => {
  const { product, session, ask } = setUp()
  const project = projectAt(product.project).key
  const [npm, tests, checkout] = [
    { quote: 'use pnpm here, never npm' },
    { quote: 'never say done without running the tests', kind: 'unverified' },
    { quote: 'run the checkout tests before you say done' },
  ].map((fields) => ({ v: 1, ...aCorrection({ ...fields, project }) }))
  product.write('corrections.jsonl', [npm, tests, checkout])
  const check = {
    id: 'r1',
    command: 'pnpm test checkout',
    folder: product.project,
    corrections: [checkout.id],
  }
  product.write('required-checks.json', { checks: [check] })
  const file = join(product.project, 'CLAUDE.md')
  writeFileSync(
    file,
    withLearnedItem(undefined, { severity: 'high', text: 'Ran the tests with npm', corrections: [npm.id] })
      .value,
  )
  ask(edit)
  const { block } = await session.stop('Done.')
  expect(block).toMatch(/Ran the tests with npm\n.*use pnpm here, never npm/)
  expect(block).not.toContain('Misread the scope')
  expect(block).toMatch(/`pnpm test checkout`.*\n.*run the checkout tests/)
  expect(block).toContain(tests.quote)
  expect(readFileSync(file, 'utf8')).not.toContain(npm.quote)
})

test('it is silent during background work, without a transcript, and when switched off', async () => {
  const { product, session, ask } = setUp()
  expect(await session.stop('Done.')).toMatchObject({ block: '', notice: '' })
  ask(edit)
  expect((await session.stop('Done.', { background_tasks: [{ status: 'running' }] })).block).toBe('')
  product.write('config.json', { review: { mode: 'off' } })
  expect((await session.stop('Done.')).block).toBe('')
})

test('mode "always" puts the checklist once', async () => {
  const { product, session, ask, work } = setUp()
  product.write('config.json', { review: { mode: 'always' } })
  ask(edit, green)
  expect((await session.stop('Here it is.')).block).toContain('Misread the scope')
  work(edit, green)
  expect((await session.stop('Here it is.', again)).block).toBe('')
})

test('a file that is missing is named', async () => {
  const run = await createProduct().otw('review', 'gone.jsonl')
  expect(run.code).not.toBe(0)
  expect(run.stderr).toContain('gone.jsonl')
})
