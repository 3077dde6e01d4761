import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { createProduct } from '../support/product.ts'
import { press, textOf, useBrowser } from './browser.ts'

const open = useBrowser()

async function openDemo(locale = 'en-US', options = {}) {
  const product = createProduct()
  const file = join(product.project, 'demo.html')
  expect((await product.otw('demo', '--html', file)).code).toBe(0)
  const page = await open(pathToFileURL(file), { locale, offline: true, ...options })
  return { page, panel: (name) => page.getByRole('region', { name, exact: true }) }
}

test("a visitor's own correction is recalled, as text and with secrets masked, until it is forgotten", async () => {
  const { page, panel } = await openDemo()
  const answer = panel('Briefing').locator('[aria-live]')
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

  await textOf(page.locator('.briefing')).toContain('in the changelog')

  await press(page.getByRole('button', { name: 'Forget' }).last())
  await textOf(answer).toContain('Nothing is added')
})

test.each([
  ['en-US', 'Briefing', 'Guard', 'Review'],
  ['ko-KR', '브리핑', '가드', '검토'],
])('in %s, each example shows what it is there to show', async (locale, recall, guard, review) => {
  const { page, panel } = await openDemo(locale)
  await expect.poll(() => page.locator('html').getAttribute('lang')).toBe(locale.slice(0, 2))
  async function outcomes(name, shown) {
    const found = []
    for (const example of await panel(name).locator('.example').all()) {
      await example.focus()
      await page.keyboard.press('Shift')
      await page.keyboard.press('Enter')
      found.push((await panel(name).locator(`[aria-live] ${shown}`).count()) > 0)
    }
    return found
  }
  expect(await outcomes(recall, 'pre')).toEqual([true, true, true, false])
  expect(await outcomes(guard, '.bad')).toEqual([true, false, true, false, true, false, true, false])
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

test('it shows the project that its guard looks at, and says how to install', async () => {
  const { page, panel } = await openDemo()
  await textOf(panel('Guard')).toMatch(/Denied by rm-recursive.*notes\.md\s+not in git/s)
  await page.getByRole('link', { name: 'Install' }).click()
  await textOf(panel('Install')).toContain('node bin/otw.mjs install')
})

test("a sample's labels go when its words do", async () => {
  const { page, panel } = await openDemo()
  await page.getByLabel('Your request').fill('verify the bug fix')
  await textOf(panel('Review')).toContain('you never ran it')
  await textOf(panel('Briefing').locator('[aria-live]')).toContain('you never ran it')
  await page.getByLabel('Correction', { exact: true }).nth(3).fill('Buttons are always green.')
  await textOf(page.locator('.briefing')).toContain('always green')
  await textOf(panel('Review')).not.toContain('always green')
  await textOf(panel('Briefing').locator('[aria-live]')).not.toContain('always green')
})

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true }

test.each(['en-US', 'ko-KR'])(
  'on a phone in %s, the first screen has the briefing and then the request',
  async (locale) => {
    const { page } = await openDemo(locale, PHONE)
    const [briefing, request] = await Promise.all(
      ['.briefing', '.try'].map((part) => page.locator(part).first().boundingBox()),
    )
    expect(briefing.y).toBeLessThan(request.y)
    expect(request.y + request.height).toBeLessThan(PHONE.viewport.height)
  },
)

test('a double tap on Forget takes one card', async () => {
  const { page } = await openDemo('en-US', PHONE)
  const forget = page.getByRole('button', { name: 'Forget' })
  for (const quote of await page.getByLabel('Correction', { exact: true }).all())
    await quote.fill('Equally high')
  await forget.first().scrollIntoViewIfNeeded()
  const { x, y } = await forget.first().boundingBox()
  await Promise.all([page.touchscreen.tap(x + 9, y + 9), page.touchscreen.tap(x + 9, y + 9)])
  await page.waitForTimeout(600)
  expect(await forget.count()).toBe(4)
})
