import { execFile } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test, vi } from 'vitest'
import { findCommand } from '../../src/process/find-command.ts'
import { readStore } from '../../src/store/corrections-file.ts'
import { MAX_SESSIONS, sessionNames } from '../../src/store/sessions.ts'
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'

const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index))

function setUp() {
  const product = createProduct({ spawned: true })
  product.write('config.json', { judge: { dailyLimit: 10_000 } })
  installFakeHost(product, 'claude', { corrections: [{ matching: 'wrong|pnpm', labels: { cues: ['x'] } }] })
  return product
}

test('64 sessions capture while forget, edit and report --seed run, and no record is lost or doubled', async () => {
  const product = setUp()
  const history = join(product.packageRoot, 'examples', 'claude-history')
  const seed = ['report', '--seed', '--host', 'claude', '--claude-dir', history, '--days', '0']
  const alone = setUp()
  await alone.otw(...seed)
  const seeded = readStore(alone.home).corrections.map(({ quote }) => quote)
  expect(seeded).not.toEqual([])

  const added = []
  for (let index = 0; index < 16; index++)
    added.push(await product.json('add', `added rule ${index}.`, '--cues', 'x'))
  const [doomed, pinned] = [added.slice(0, 8), added.slice(8)]
  const said = numbered(64, (index) => `no, step ${index} is wrong`)

  const [commands, replies] = await Promise.all([
    Promise.all([
      ...doomed.map(({ id }) => product.otw('forget', id, '--yes')),
      ...pinned.map(({ id }) => product.otw('edit', id, '--pin')),
      ...numbered(2, () => product.otw(...seed)),
    ]),
    Promise.all(said.map((words) => product.session().prompt(words))),
  ])
  expect(commands.filter(({ code }) => code !== 0)).toEqual([])
  expect(replies.filter(({ notice }) => /failed|cannot/.test(notice))).toEqual([])

  await product.settle()
  const { corrections, unreadableLines } = readStore(product.home)
  const quotesOf = (records) => records.map(({ quote }) => quote).sort()
  expect(quotesOf(corrections)).toEqual([...said, ...seeded, ...quotesOf(pinned)].sort())
  expect(quotesOf(corrections.filter((correction) => correction.pinned))).toEqual(quotesOf(pinned))
  expect(unreadableLines).toEqual([])
})

test.runIf(process.platform === 'linux')(
  'after 500 prompts no process is left, and the sessions are bounded',
  async () => {
    const product = setUp()
    for (let batch = 0; batch < 125; batch++) {
      await Promise.all(
        numbered(4, (index) => product.session().prompt(`no, step ${batch}.${index} is wrong`)),
      )
    }
    await vi.waitFor(() => expect(processesOf(product)).toEqual([]), { timeout: 120_000, interval: 200 })

    expect(readStore(product.home).corrections).toHaveLength(500)
    await product.settle()
    expect(sessionNames(product.home).length).toBeLessThanOrEqual(MAX_SESSIONS)
    expect(readdirSync(join(product.home, 'notices')).length).toBeLessThanOrEqual(100)
    expect(readdirSync(product.env.TMPDIR)).toEqual([])
  },
)

/** The worker runs from this test's own copy of the package, and the judge from its own PATH. */
function processesOf({ packageRoot, bin }) {
  return readdirSync('/proc').filter((pid) => {
    try {
      const command = readFileSync(`/proc/${pid}/cmdline`, 'utf8')
      return command.includes(packageRoot) || command.includes(bin)
    } catch {
      return false
    }
  })
}

test.runIf(process.platform === 'linux')(
  '80 adds from containers and their host are all stored',
  async () => {
    const product = createProduct({ spawned: true })
    product.write('config.json', { capture: false })
    const container = ['--user', '--map-root-user', '--pid', '--fork', '--mount-proc', process.execPath]
    const add = (index) => {
      const args = [product.bundle('cli'), 'add', `rule number ${index}.`]
      const [program, all] =
        index % 2 ? [findCommand('unshare', process.env), [...container, ...args]] : [process.execPath, args]
      return promisify(execFile)(program, all, { env: product.env, cwd: product.project })
    }
    await Promise.all(numbered(80, add))
    expect(readStore(product.home).corrections).toHaveLength(80)
  },
)
