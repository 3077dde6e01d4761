import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { createProduct } from '../support/product.ts'
import { textOf, useBrowser } from './browser.ts'

const open = useBrowser()

async function openDemo(locale = 'en-US') {
  const product = createProduct()
  const file = join(product.project, 'demo.html')
  expect((await product.otw('demo', '--html', file)).code).toBe(0)
  const page = await open(pathToFileURL(file), { locale, offline: true })
  return { page, panel: (name) => page.getByRole('region', { name, exact: true }) }
}

test("a visitor's own correction is recalled, as text and with secrets masked, until it is forgotten", async () => {
  const { page, panel } = await openDemo()
  const answer = panel('Recall').locator('[aria-live]')
  await page.getByLabel('Your request').fill('update the changelog')
  await textOf(answer).toContain('Nothing is added')

  await page.getByRole('button', { name: 'Add a correction' }).click()
  await page
    .getByLabel('Correction', { exact: true })
    .last()
    .fill(`No <b>bold</b> or ghp_${'a1B2'.repeat(9)} in the changelog`)
  await textOf(answer).toMatch(/\[off-the-wall].*bold.*in the changelog/s)
  await textOf(answer).not.toContain('a1B2a1B2')
  expect(await page.locator('b').count()).toBe(0)

  await page.getByRole('button', { name: 'Forget' }).last().click()
  await textOf(answer).toContain('Nothing is added')
})

test.each([
  ['en-US', 'Recall', 'Guard', 'Review'],
  ['ko-KR', '기억', '가드', '검토'],
])('in %s, each example shows what it is there to show', async (locale, recall, guard, review) => {
  const { page, panel } = await openDemo(locale)
  await expect.poll(() => page.locator('html').getAttribute('lang')).toBe(locale.slice(0, 2))
  async function outcomes(name, shown) {
    const found = []
    for (const example of await panel(name).locator('.example').all()) {
      await example.click()
      found.push((await panel(name).locator(`[aria-live] ${shown}`).count()) > 0)
    }
    return found
  }
  expect(await outcomes(recall, 'pre')).toEqual([true, true, true, false])
  expect(await outcomes(guard, '.bad')).toEqual([true, true, false, true, false])
  await panel(review).getByRole('combobox').selectOption('unchecked')
  expect(await outcomes(review, 'pre')).toEqual([true, true, false])
  await panel(review).getByRole('combobox').selectOption('passed')
  expect(await outcomes(review, 'pre')).toEqual([false, false, false])
})

test('a change of language keeps what the visitor has typed', async () => {
  const { page } = await openDemo()
  await page.getByLabel('Correction', { exact: true }).first().fill('My own words')
  await page.getByRole('button', { name: '한국어' }).click()
  expect(await page.getByLabel('지적', { exact: true }).first().inputValue()).toBe('My own words')
})
