import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createProduct } from '../support/product.ts'

function clone(folder, url) {
  mkdirSync(join(folder, '.git'), { recursive: true })
  writeFileSync(join(folder, '.git', 'config'), `[remote "origin"]\n\turl = ${url}\n`)
  return folder
}

async function exportedFromLaptop() {
  const laptop = createProduct()
  clone(laptop.project, 'git@git.example:acme/shop.git')
  const added = await laptop.json(
    'add',
    'use pnpm, never npm',
    '--pin',
    '--cues',
    'install',
    '--kind',
    'preference',
  )
  const { stdout } = await laptop.otw('export')
  laptop.remove()
  const desktop = createProduct()
  const file = join(desktop.root, 'export.jsonl')
  writeFileSync(file, stdout)
  const { id, at, quote, pinned, cues, kind } = added
  return { desktop, file, record: { id, at, quote, pinned, cues, kind } }
}

test('another machine keeps ids and labels, finds the clone by its remote, and adds nothing twice', async () => {
  const { desktop, file, record } = await exportedFromLaptop()
  const folder = clone(join(desktop.userHome, 'code', '쇼핑'), 'https://git.example/acme/shop')
  expect(await desktop.json('import', file, '--cwd', folder)).toMatchObject({ added: 1, unplaced: 0 })
  expect(await desktop.json('import', file)).toMatchObject({ added: 0, duplicates: 1 })
  expect(await desktop.json('list', '--cwd', folder)).toMatchObject([{ ...record, folder }])
})

test('a repository that is cloned later gets its corrections at the first session in it', async () => {
  const { desktop, file, record } = await exportedFromLaptop()
  expect(await desktop.json('import', file)).toMatchObject({ added: 1, unplaced: 1 })
  expect(await desktop.json('list')).toEqual([])

  const folder = clone(join(desktop.userHome, 'later'), 'https://git.example/acme/shop')
  await desktop.session({ folder }).start()
  await desktop.settle()
  expect(await desktop.json('list', '--cwd', folder)).toMatchObject([record])
})

const ROWS = ['{"quote":"use pnpm","mine":1}', '{"quote":"날짜는 점으로","standing":true}']
const CLEAN = `${ROWS.join('\n')}\n`

test.each([
  ['as it should be', CLEAN],
  ['with a byte-order mark, CRLF and blank lines', `\ufeff\r\n${ROWS.join('\r\n\r\n')}`],
  ['as UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['as a JSON array', `[\n${ROWS.join(',\n')}\n]`],
])('a file saved %s is imported, once', async (_, content) => {
  const product = createProduct()
  const file = join(product.root, 'rows.jsonl')
  writeFileSync(file, content)
  await product.otw('import', file)
  expect(await product.json('import', file)).toMatchObject({ added: 0, duplicates: 2 })
  expect(await product.json('list')).toMatchObject([
    { quote: '날짜는 점으로', standing: true },
    { quote: 'use pnpm' },
  ])
  expect((await product.otw('export')).stdout).toContain('"mine":1')
})

test('good rows are taken, and each bad one is named with its line', async () => {
  const product = createProduct()
  const file = join(product.root, 'rows.jsonl')
  writeFileSync(
    file,
    `${ROWS[0]}\n{"quote":\n{"text":"x"}\n{"quote":"x","cues":"a"}\n{"quote":"x","at":"03/04/26"}\n`,
  )
  const { code, stderr } = await product.otw('import', file)
  expect(code).toBe(1)
  expect(stderr).toMatch(/line 2: not valid JSON.*line 3: "quote" is missing.*line 4: "cues".*line 5: "at"/s)
  expect(await product.json('list')).toHaveLength(1)
})

test('a quarantined record stays so on another machine, and its secrets stay behind', async () => {
  const [laptop, desktop] = [createProduct(), createProduct()]
  const secret = `ghp_${'a1B2'.repeat(9)}`
  laptop.write('corrections.jsonl', [
    { at: 1, quote: 'use pnpm', rule: `Publish with ${secret}`, src: 'live' },
  ])
  const file = join(desktop.root, 'export.jsonl')
  await laptop.otw('export', file)
  await desktop.otw('import', file)
  expect(await desktop.json('list', '--all')).toMatchObject([{ quote: 'use pnpm', quarantined: true }])
  expect(desktop.filesHolding(secret)).toEqual([])
})

test.each([{ at: 1772600000 }, { at: 20260304 }, { at: '2026-02-30' }, { project: 'shop' }])(
  '%j is refused, not guessed at',
  async (field) => {
    const product = createProduct()
    const file = join(product.root, 'rows.jsonl')
    writeFileSync(file, JSON.stringify({ quote: 'use pnpm', ...field }))
    expect(await product.otw('import', file)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`line 1: "${Object.keys(field)}"`),
    })
  },
)

test('forgotten words are skipped with a word, and taken with a flag', async () => {
  const product = createProduct()
  const { id } = await product.json('add', 'use pnpm, never npm')
  const file = join(product.root, 'export.jsonl')
  await product.otw('export', file)
  await product.otw('forget', id, '--yes')
  expect((await product.otw('import', file)).stdout).toMatch(
    /Imported 0.*Skipped 1 row.*--include-forgotten/s,
  )
  expect(await product.json('import', file, '--include-forgotten')).toMatchObject({ added: 1 })
})

test('whatever export writes, import takes', async () => {
  const [laptop, desktop] = [createProduct(), createProduct()]
  const record = await laptop.json('add', 'use pnpm')
  const odd = [
    { quote: 'long '.repeat(3000) },
    { at: 1_772_600_000 },
    { cues: 'a', kind: 7, pinned: 'yes', about: 3 },
    { quote: ' ' },
    { at: 5 },
  ]
  laptop.write(
    'corrections.jsonl',
    odd.map((fields, n) => ({ v: 1, ...record, id: `r${n}`, quote: `rule ${n}`, ...fields })),
  )
  const file = join(desktop.root, 'export.jsonl')
  await laptop.otw('export', file)
  expect(await desktop.json('import', file)).toMatchObject({ added: odd.length, rejected: [] })
})

test('fields that we do not know are masked too, and feedback past its limit is named', async () => {
  const product = createProduct()
  const secret = `ghp_${'a1B2'.repeat(9)}`
  const feedback = Array.from({ length: 30 }, (_, n) => ({
    message_preview: `wrong ${n}`,
    note: 'no '.repeat(30_000),
  }))
  const rows = [{ quote: 'use pnpm', mine: { notes: [secret], password: 'hunter2!x' } }, ...feedback]
  const file = join(product.root, 'rows.jsonl')
  writeFileSync(file, rows.map((row) => JSON.stringify(row)).join('\n'))
  const imported = JSON.parse((await product.otw('import', file, '--json')).stdout)
  expect([imported.feedback.added, imported.rejected.length]).toEqual([23, 7])
  expect((await product.json('improve', '--list')).open.filter(({ isFeedback }) => isFeedback)).toHaveLength(
    23,
  )
  expect([...product.filesHolding(secret), ...product.filesHolding('hunter2')]).toEqual([])
})
