import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readStore } from '../../src/store/corrections-file.ts'
import { projectAt } from '../../src/store/project.ts'
import { enqueue, queuedNames } from '../../src/store/queue.ts'
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'

const KILLS = 200
const KILLER = fileURLToPath(new URL('./kill-at.cjs', import.meta.url))

/** For each victim, a little more than the changes to the disk that it makes. */
const STEPS = { hook: 16, worker: 45, add: 18, edit: 18, forget: 24 }

test(`kill -9 at ${KILLS} seeded points loses, doubles and leaks nothing`, async () => {
  const product = createProduct({ spawned: true })
  product.write('config.json', { judge: { dailyLimit: 10_000 } })
  installFakeHost(product, 'claude', { corrections: [{ matching: '.', labels: { cues: ['x'] } }] })
  const cli = join(product.packageRoot, 'bin', 'otw.mjs')
  const stored = () => readStore(product.home).corrections
  /** What has been accepted, and so must end up in the store. */
  const promised = new Set()
  let kills = 0

  const victims = {
    hook(words) {
      const input = JSON.stringify({ session_id: 'one', cwd: product.project, prompt: words })
      return { args: [product.bundle('user-prompt-submit'), 'claude'], input, promises: true }
    },
    worker(words, round) {
      const exchange = { request: '', answer: '', reply: words, via: 'prompt' }
      const project = projectAt(product.project)
      enqueue(
        product.home,
        { host: 'claude', sessionId: 's', project, at: Date.now(), exchange },
        String(round),
      )
      promised.add(words)
      return { args: [product.bundle('worker')] }
    },
    add: (words) => ({ args: [cli, 'add', words, '--cues', 'x'], promises: true }),
    edit: () => ({ args: [cli, 'edit', stored().at(-1).id, '--pin'] }),
    async forget(words) {
      const { id } = await product.json('add', words, '--cues', 'x')
      return { args: [cli, 'forget', id, '--yes'] }
    },
  }

  await product.otw('add', 'the first zebrafish')
  const points = fc.sample(fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.nat(1000)), {
    seed: 9,
    numRuns: 1000,
    unbiased: true,
  })
  for (const [round, [victim, step]] of points.entries()) {
    if (kills === KILLS) break
    const words = `zebrafish number ${round} is wrong`
    const { args, input, promises } = await victims[victim](words, round)
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(KILLER)}`, KILL_AT: String(step % STEPS[victim]) }
    const { code, stderr } = await product.start(args, { input, env }).finished
    if (code === null) kills++
    else expect({ victim, code, stderr }).toEqual({ victim, code: 0, stderr: '' })
    if (code === 0 && promises) promised.add(words)
    expect(readStore(product.home)).toMatchObject({ unreadableLines: [], quarantined: [] })
  }
  expect(kills).toBe(KILLS)

  await product.settle()
  const quotes = stored().map(({ quote }) => quote)
  expect(queuedNames(product.home)).toEqual([])
  expect([...promised].filter((words) => !quotes.includes(words))).toEqual([])
  expect(new Set(quotes).size).toBe(quotes.length)

  expect(await product.otw('forget', '--all', '--yes')).toMatchObject({ code: 0 })
  expect(product.filesHolding('zebrafish')).toEqual([])
})
