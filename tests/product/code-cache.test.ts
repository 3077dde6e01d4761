import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createProduct } from '../support/product.ts'

async function withWarmCache() {
  const product = createProduct()
  product.write('config.json', {})
  const forcePush = async () =>
    (await product.session().tool('Bash', { command: 'git push -f zebrafish' })).block
  await forcePush()
  const folder = join(product.home, 'code-cache')
  return { product, forcePush, files: readdirSync(folder).map((name) => join(folder, name)) }
}

test('compiled code holds nothing of what a hook was given', async () => {
  const { files } = await withWarmCache()
  expect(files.length).toBeGreaterThan(1)
  expect(files.filter((file) => readFileSync(file).includes('zebrafish'))).toEqual([])
})

test.each([
  ['emptied', () => ''],
  ['cut short', (bytes) => bytes.subarray(0, 1001)],
  ['overwritten in the middle', (bytes) => bytes.fill(0xff, 200, 5000)],
])('a hook works when its compiled code has been %s', async (_, damage) => {
  const { forcePush, files } = await withWarmCache()
  for (const file of files) writeFileSync(file, damage(readFileSync(file)))
  expect(await forcePush()).toContain('force')
})
