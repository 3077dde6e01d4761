import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { generatedStore } from '../../bench/generated-store.ts'
import { projectAt } from '../../src/store/project.ts'
import { startUi } from '../support/page-server.ts'
import { createProduct } from '../support/product.ts'
import { scrollsSideways, textOf, useBrowser } from './browser.ts'
import { writeMadeUpHistory } from './made-up-history.ts'

const open = useBrowser()

async function openPage(prepare = writeMadeUpHistory) {
  const product = createProduct()
  await prepare(product)
  const ui = await startUi(product)
  const page = await open(ui.url)
  async function go(name) {
    await page.getByRole('navigation').getByRole('link', { name }).click()
    await page.getByRole('heading', { name, level: 1 }).waitFor()
  }
  const rows = page.getByRole('list', { name: 'Corrections' }).getByRole('listitem')
  return { product, ui, page, go, rows, main: page.getByRole('main') }
}

describe('corrections', () => {
  test('are searched, and filtered by project and kind', async () => {
    const { page, rows } = await openPage()
    const quotes = () => expect.poll(() => rows.locator('blockquote').allInnerTexts())
    await page.getByRole('searchbox').fill('마이그레이션')
    await quotes().toEqual(['마이그레이션 파일은 직접 고치지 말고 새로 만들어.'])
    await page.getByRole('searchbox').fill('')
    await page.getByLabel('Project').selectOption({ label: 'blog' })
    await quotes().toEqual([expect.stringContaining('header only')])
    await page.getByLabel('Kind').selectOption('wrong')
    await page.getByText('Nothing matches').waitFor()
  })

  test('are pinned, made global and given cues with the keyboard alone', async () => {
    const { product, page, rows } = await openPage()
    const stored = () => expect.poll(async () => (await product.json('list', 'SHOP-142'))[0])
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key)
    }
    await rows.first().waitFor()
    await page.getByRole('button', { name: 'Add' }).focus()
    await press('Tab', 'Enter', 'Tab', 'Enter')
    await stored().toMatchObject({ pinned: true, global: true })
    await press('Tab', 'Enter')
    await page.getByLabel('Cues').waitFor()
    await press('Tab', 'Tab', 'ControlOrMeta+a')
    await page.keyboard.type('changelog, 릴리스')
    await press('Tab', 'Enter')
    await stored().toMatchObject({ cues: ['changelog', '릴리스'] })
  })

  test('are forgotten in one click, and a slip can be added back', async () => {
    const { product, page, rows } = await openPage()
    const [before] = await product.json('list', 'SHOP-142')
    await rows.first().getByRole('button', { name: 'Forget' }).click()
    await textOf(page.getByRole('status')).toContain('Forgot')
    expect(product.filesHolding('SHOP-142')).toEqual([])

    await page.getByRole('button', { name: 'Add it back' }).click()
    await textOf(page.getByRole('status')).toContain('Added back')
    const { quote, kind, cues, commands, project } = before
    expect(await product.json('list', 'SHOP-142')).toMatchObject([{ quote, kind, cues, commands, project }])
  })

  test('are added to the project that is chosen', async () => {
    const { product, page, rows } = await openPage()
    await page.getByLabel('Working in').selectOption({ label: 'blog' })
    await page.getByRole('button', { name: 'Add' }).click()
    await page.getByLabel('remember in blog').fill('Titles are in sentence case.')
    await page.getByRole('button', { name: 'Save' }).click()
    await textOf(rows.first()).toContain('sentence case')
    expect(await product.json('list', '--all', 'sentence')).toMatchObject([
      { folder: join(product.userHome, 'blog') },
    ])
  })

  test('come a page at a time when there are 10,000', async () => {
    const { page, rows, main } = await openPage((product) =>
      product.write('corrections.jsonl', generatedStore(projectAt(product.project), 5000, 5000)),
    )
    await textOf(main).toContain('10,000 corrections')
    expect(await rows.count()).toBe(50)
    await page.getByRole('button', { name: 'Older' }).click()
    await textOf(main).toContain('Page 2 of 200')
  })
})

test('recall shows why, and the very block that the hook gives', async () => {
  const { product, page, go } = await openPage()
  const prompt = 'add a discount and commit it'
  await go('Recall')
  await textOf(page.getByRole('region', { name: 'Standing' })).toContain('Pick one')
  await page.getByRole('textbox').pressSequentially(prompt)
  const session = product.session()
  await session.start()
  const { context } = await session.prompt(prompt)
  expect(context).toContain('whole cents')
  await textOf(page.locator('pre')).toBe(context)
  await textOf(page.getByRole('listitem').filter({ hasText: 'whole cents' })).toMatch(/matched\s+discount/)
})

test('trends give the figures of otw stats', async () => {
  const { product, page, go } = await openPage()
  await go('Trends')
  await page.getByText('As a table').click()
  const { weeks } = await product.json('stats')
  const rates = await page.locator('tbody td:last-child').allInnerTexts()
  expect(rates).toEqual(weeks.map(({ per100 }) => per100?.toFixed(1) ?? '–'))
  await textOf(page.getByRole('region', { name: 'still coming back' })).toContain('pnpm')
})

test('a proposal is shown with its back-test, put in force and removed again', async () => {
  const { page, go, main } = await openPage()
  async function tryInstall() {
    await go('Guard')
    await page.getByRole('textbox').fill('npm install left-pad')
  }
  await go('Improve')
  await textOf(page.getByRole('region', { name: 'Proposals' })).toMatch(
    /fired 2 times.*npm install date-fns/s,
  )
  await page.getByRole('button', { name: 'Put in force' }).click()
  await textOf(page.getByRole('region', { name: 'In force' })).toContain('npm install')
  await tryInstall()
  await textOf(main).toContain('Denied by learned-')
  await textOf(page.getByRole('row', { name: 'git-push' })).toMatch(/\s4$/)

  await go('Improve')
  await page.getByRole('listitem').filter({ hasText: 'npm install' }).getByRole('button').click()
  await textOf(page.getByRole('status')).toContain('Removed')
  await tryInstall()
  await textOf(main).toContain('Allowed')
})

test('stored HTML stays text in every view', async () => {
  const html = '<img src=x onerror="window.ran=1"><script>window.ran=1</script>'
  const { page, go, main } = await openPage(async (product) => {
    await product.otw('add', `Never commit ${html} ${'w'.repeat(120)}`)
    const project = projectAt(product.project).key
    product.write('guard-log.jsonl', [{ at: 1, outcome: 'denied', rule: html, call: html, project }])
    await product.otw('init', '--host', 'claude')
    const file = join(product.project, 'CLAUDE.md')
    writeFileSync(file, readFileSync(file, 'utf8').replace('Repeated a mistake', html))
  })
  await page.setViewportSize({ width: 360, height: 740 })
  for (const view of ['Corrections', 'Recall', 'Guard', 'Review']) {
    await go(view)
    if (view === 'Recall') await page.getByRole('textbox').fill('commit this')
    await textOf(main).toContain(html)
    expect(await main.locator('img, script').count()).toBe(0)
    expect(await scrollsSideways(page), view).toBe(false)
  }
  expect(await page.evaluate(() => window.ran)).toBeUndefined()
})

test('a page of another origin can neither read nor change anything, even with the token', async () => {
  const product = createProduct()
  const { url } = await startUi(product)
  const site = createServer((_, response) => response.end('another site')).listen(0, '127.0.0.1')
  onTestFinished(() => site.close().closeAllConnections())
  await once(site, 'listening')
  const page = await open(new URL(`http://127.0.0.1:${site.address().port}`))

  const outcomes = await page.evaluate(async (address) => {
    const token = new URL(address).searchParams.get('token')
    const post = { method: 'POST', body: JSON.stringify({ input: { quote: 'planted' } }) }
    const attempts = await Promise.allSettled([
      fetch(address),
      fetch(new URL('/api/add', address), { ...post, headers: { 'x-otw-token': token } }),
      fetch(new URL(`/api/add?token=${token}`, address), { ...post, mode: 'no-cors' }),
    ])
    return attempts.map(({ status }) => status)
  }, url.href)
  expect(outcomes).toEqual(['rejected', 'rejected', 'rejected'])
  expect(await product.json('list')).toEqual([])
})

test('the page says when the settings are invalid, and when the command has ended', async () => {
  const { ui, page, go, main } = await openPage((product) => product.write('config.json', { recall: 'yes' }))
  await textOf(page.getByRole('alert')).toContain('recall')
  ui.child.kill()
  await ui.finished
  await go('Guard')
  await textOf(main).toContain('"otw ui" has ended')
})
