import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { learnedRules } from '../../src/app/improve/learned-rules.ts'
import { readStore } from '../../src/store/corrections-file.ts'
import { projectAt } from '../../src/store/project.ts'
import { fakeClone, installGit, textBelow } from '../support/machines.ts'
import { createProduct } from '../support/product.ts'
import { aCorrection } from '../support/records.ts'

const KILLER = fileURLToPath(new URL('./kill-at.cjs', import.meta.url))

/** Changes are made in the files, since a command would start a sync of its own. */
function machine() {
  const product = createProduct()
  fakeClone(product.project)
  product.write('corrections.jsonl', [])
  const { key: project, folder } = projectAt(product.project)
  const file = join(product.home, 'corrections.jsonl')
  const change = (edit) => writeFileSync(file, edit(readFileSync(file, 'utf8')))
  return {
    ...product,
    git: installGit(product),
    add: (quote) =>
      change((text) => `${text}${JSON.stringify({ v: 1, ...aCorrection({ quote, project, folder }) })}\n`),
    reword: (old, quote) => change((text) => text.replace(old, quote)),
    remove: (quote) => change((text) => text.replace(new RegExp(`^.*${quote}.*\n`, 'm'), '')),
    learn: (id) => product.write('config.json', { guard: { rules: [{ id, program: 'npm', folder }] } }),
    held() {
      const { corrections, ...rest } = readStore(product.home)
      expect(rest).toEqual({ quarantined: [], unreadableLines: [] })
      return [
        ...corrections.map(({ quote }) => quote),
        ...learnedRules(product.home).map(({ id }) => id),
      ].sort()
    },
  }
}

test.each(['folder', 'git'])(
  'kill -9 at each write of a sync through a %s leaves both sides whole',
  async (kind) => {
    const [victim, other] = [machine(), machine()]
    const target = join(victim.root, 'target')
    if (kind === 'git') victim.git(victim.root, 'init', '-q', '--bare', target)
    const sync = async (each, ...args) =>
      expect(await each.json('sync', ...args)).toMatchObject({ problems: [] })
    const prepare = (round) => {
      for (const quote of [`theirs ${round}.`, `ours ${round}.`, `zebrafish ${round}.`]) other.add(quote)
    }
    prepare(0)
    for (const each of [other, victim]) await sync(each, target, '--yes')

    const expected = []
    let round = 0
    for (let isKilled = true; isKilled; round++) {
      other.reword(`theirs ${round}.`, `theirs ${round}, once.`)
      await sync(other)
      other.reword(`theirs ${round}, once.`, `theirs ${round}, twice.`)
      other.remove(`zebrafish ${round}.`)
      other.learn(`learned-${round}`)
      prepare(round + 1)
      await sync(other)
      victim.reword(`ours ${round}.`, `ours ${round}, edited.`)
      victim.add(`added ${round}.`)

      const env = { NODE_OPTIONS: `--require ${JSON.stringify(KILLER)}`, KILL_AT: String(round) }
      const { code } = await victim.start([join(victim.packageRoot, 'bin', 'otw.mjs'), 'sync'], { env })
        .finished
      isKilled = code === null
      expect(victim.held()).toContain(`added ${round}.`)

      // What the victim had half taken in must not outrank this.
      other.reword(`theirs ${round}, twice.`, `theirs ${round}, last.`)
      for (const each of [other, victim, other]) await sync(each)
      expected.push(`theirs ${round}, last.`, `ours ${round}, edited.`, `added ${round}.`)
      const next = ['theirs', 'ours', 'zebrafish'].map((word) => `${word} ${round + 1}.`)
      for (const each of [victim, other]) {
        expect(each.held()).toEqual([...expected, ...next, `learned-${round}`].sort())
        expect(each.filesHolding(`zebrafish ${round}.`)).toEqual([])
      }
      const inTarget = kind === 'git' ? victim.git(target, 'log', '--all', '--patch') : textBelow(target)
      expect(inTarget).not.toContain(`zebrafish ${round}.`)
    }
    expect(round).toBeGreaterThan(30)
    expect((await victim.json('sync')).machines).toHaveLength(2)
  },
)
