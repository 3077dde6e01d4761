import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createProduct } from '../support/product.ts'

async function withWarmCache() {
  const product = createProduct({ spawned: true })
  product.write('config.json', {})
  const forcePush = async () =>
    (await product.session().tool('Bash', { command: 'git push -f zebrafish' })).block
  await forcePush()
  const folder = join(product.home, 'code-cache')
  return { product, forcePush, files: readdirSync(folder).map((name) => join(folder, name)) }
}

test('a later run is given the code that an earlier one compiled, and V8 accepts it', async () => {
  const { product, forcePush } = await withWarmCache()
  const [spy, report] = ['spy.cjs', 'report.json'].map((name) => join(product.root, name))
  const source = `const vm = require('node:vm')
vm.Script = class extends vm.Script {
  constructor(code, options) {
    super(code, options)
    require('node:fs').writeFileSync(${JSON.stringify(report)}, String(this.cachedDataRejected))
  }
}`
  writeFileSync(spy, source)
  product.env.NODE_OPTIONS = `--require ${JSON.stringify(spy)}`
  await forcePush()
  // It is undefined if no code was given.
  expect(readFileSync(report, 'utf8')).toBe('false')
})

test('compiled code holds nothing of what a hook was given', async () => {
  const { files } = await withWarmCache()
  expect(files).toHaveLength(1)
  expect(files.filter((file) => readFileSync(file).includes('zebrafish'))).toEqual([])
})

test.each([
  ['emptied', () => ''],
  ['cut short', (bytes) => bytes.subarray(0, 1001)],
  ['overwritten in the middle', (bytes) => bytes.fill(0xff, 200, 5000)],
])('a hook works, and compiles anew, when its compiled code has been %s', async (_, damage) => {
  const {
    forcePush,
    files: [file],
  } = await withWarmCache()
  const damaged = Buffer.from(damage(readFileSync(file)))
  writeFileSync(file, damaged)
  expect(await forcePush()).toContain('force')
  expect(readFileSync(file).equals(damaged)).toBe(false)
})
