import { expect, test } from 'vitest'
import { generatedStore } from '../../bench/generated-store.ts'
import { projectAt } from '../../src/store/project.ts'
import { pause, press, textOf, useBrowser } from './browser.ts'
import { pageOpener } from './open-page.ts'

const openPage = pageOpener(useBrowser())

const holding = (...parts) => parts.map((part) => expect.stringContaining(part))

test('search reads words as recall does, and each filter narrows the list', async () => {
  const { page, picker, quotes } = await openPage()
  for (const [typed, found] of [
    ['transactions', 'one transaction'],
    ['스테이징을', '스테이징에서'],
  ]) {
    await page.getByRole('searchbox').fill(typed)
    await quotes().toEqual(holding(found))
  }
  await page.getByRole('searchbox').fill('')
  const filters = {
    Pinned: ['Pick one'],
    Global: ['Pick one'],
    Guessed: ['스테이징'],
    Reversed: ['with Jest'],
    Shared: [],
  }
  for (const [name, found] of Object.entries(filters)) {
    await press(page.getByRole('search').getByRole('button', { name }))
    await quotes().toEqual(holding(...found))
    await press(page.getByRole('search').getByRole('button', { name }))
  }
  await picker.selectOption({ label: 'blog' })
  await quotes().toEqual(holding('Pick one', 'header only'))
  await press(page.getByRole('search').getByRole('button', { name: 'One task' }))
  await quotes().toEqual(holding('header only'))
  await page.getByLabel('Filter by kind').selectOption('wrong')
  await page.getByText('Nothing matches').waitFor()
})

test('a long quote and its request are read in the list', async () => {
  const quote = `${'Keep the list short. '.repeat(30)}\nAnd this is the end.`
  const { rows } = await openPage((product) =>
    product.otw('add', quote, '--about', 'write the release notes'),
  )
  await textOf(rows).toContain('After you asked: write the release notes')
  await textOf(rows).not.toContain('the end')
  await rows.getByRole('button', { name: 'Show all' }).click()
  await textOf(rows).toContain('And this is the end.')
})

test('the words and every label are edited in place, and only what was touched is marked', async () => {
  const { product, page, row, status } = await openPage()
  const [before] = await product.json('list', 'SHOP-142')
  await row('SHOP-142').getByRole('button', { name: 'Edit' }).click()
  await page.getByLabel('Kind', { exact: false }).last().selectOption('scope')
  await press(page.getByRole('button', { name: 'Save' }))
  await textOf(status).toContain('Saved')
  expect(await product.json('list', 'SHOP-142')).toMatchObject([{ kind: 'scope', edited: ['kind'] }])

  await press(row('SHOP-142').getByRole('button', { name: 'Edit' }))
  const typed = {
    'Your words': 'Commit messages end with the ticket.',
    'The request': 'commit it',
    'The part to show': 'end with the ticket',
    'these commands': 'git commit, git merge',
    'these paths': 'docs/*.{md,txt}',
    'It repeats': 'jest',
  }
  for (const [label, text] of Object.entries(typed)) await page.getByLabel(label).fill(text)
  await page.getByLabel('It is about').selectOption('personal')
  await page.getByLabel('Standing:').check()
  await page.getByLabel('Lasting:').uncheck()
  await press(page.getByRole('button', { name: 'Save' }))
  await textOf(status).toContain('Reworded')
  expect(await product.json('list', before.id)).toMatchObject([
    {
      at: before.at,
      quote: typed['Your words'],
      about: 'commit it',
      point: 'end with the ticket',
      cues: before.cues,
      commands: ['git commit', 'git merge'],
      paths: ['docs/*.{md,txt}'],
      relates: { id: 'jest', as: 'repeats' },
      reach: 'personal',
      standing: true,
      durable: false,
    },
  ])
})

test('the keyboard is enough, a second Enter acts once, and the focus stays near', async () => {
  const { product, page, row, rows } = await openPage()
  const stored = () => expect.poll(async () => (await product.json('list', 'SHOP-142'))[0])
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name)
  }
  const twice = () => Promise.all([keys('Enter'), keys('Enter')])
  await row('SHOP-142').getByRole('checkbox').focus()
  await keys('Tab')
  await twice()
  await keys('Tab', 'Enter')
  await stored().toMatchObject({ pinned: true, global: true })
  await keys('Tab', 'Enter')
  await page.getByLabel('Your words').and(page.locator(':focus')).waitFor()
  await keys('Tab')
  await page.keyboard.type('changelog, 릴리스')
  await twice()
  await stored().toMatchObject({ cues: ['changelog', '릴리스'], pinned: true })
  await textOf(page.locator(':focus')).toBe('Edit')

  const count = (await product.json('list')).length
  await keys('Tab', 'Tab', 'Enter')
  await textOf(page.locator(':focus')).toContain('We use pnpm')
  await pause(page)
  await keys('Enter')
  await rows.first().getByRole('button', { name: 'Forget' }).dblclick({ delay: 150 })
  await page.getByText('Can be undone (2)').waitFor()
  await pause(page)
  expect(await product.json('list')).toHaveLength(count - 2)
})

test('many are selected, labelled and forgotten at once', async () => {
  const { product, page, row, status } = await openPage()
  const bar = page.getByRole('toolbar')
  for (const words of ['SHOP-142', 'whole cents']) await row(words).getByRole('checkbox').check()
  await bar.getByRole('button', { name: 'Pin', exact: true }).click()
  await textOf(status).toContain('Changed 2')
  expect((await product.json('list')).filter(({ pinned }) => pinned)).toHaveLength(3)

  const before = await product.json('list', '--all')
  await page.getByRole('searchbox').fill('Leave item')
  await page.getByText('78 corrections').waitFor()
  expect(await bar.count()).toBe(0)
  await page.getByLabel('Select this page').check()
  await press(page.getByRole('button', { name: 'Select all 78' }))
  await press(bar.getByRole('button', { name: 'Forget' }))
  await textOf(status).toContain('and 77 more')
  expect(product.filesHolding('Leave item')).toEqual([])
  await press(status.getByRole('button', { name: 'Undo' }))
  await page.getByText('78 corrections').waitFor()
  expect(await product.json('list', '--all')).toEqual(before)
})

test('removals are undone whole, several steps back and after a reload', async () => {
  const { product, page, row } = await openPage()
  const everything = async () => [
    await product.json('list', '--all'),
    await product.json('config', 'get', 'guard.rules'),
    (await product.json('stats')).corrections,
  ]
  const before = await everything()
  const gone = ['with Jest', '마이그레이션', 'commit messages start']
  for (const words of gone) {
    await press(row(words).getByRole('button', { name: 'Forget' }))
    await row(words).waitFor({ state: 'detached' })
    expect(product.filesHolding(words)).toEqual([])
  }
  await page.reload()
  await page.getByText('Can be undone (3)').click()
  for (const words of gone) {
    await press(
      page
        .getByRole('list', { name: 'Removed' })
        .getByRole('listitem')
        .filter({ hasText: words })
        .getByRole('button'),
    )
    await row(words).waitFor()
  }
  expect(await everything()).toEqual(before)
  await textOf(row('with Jest')).toContain('Taken back by: We moved to Vitest')
})

test('a draft survives a failed save, another view and the end of the server', async () => {
  const { product, ui, page, go, row, status } = await openPage()
  const draft = page.getByLabel('remember in shop')
  await page.getByRole('button', { name: 'Add', exact: true }).click()
  await draft.fill('x'.repeat(9000))
  await press(page.getByRole('button', { name: 'Save' }))
  await textOf(status).toContain('shorten it')

  await press(row('SHOP-142').getByRole('button', { name: 'Edit' }))
  await page.getByLabel('The part to show').fill('not in the quote')
  await go('Trends')
  await go('Corrections')
  await press(page.getByRole('button', { name: 'Save' }).last())
  await textOf(status).toContain('exact part of the quote')

  ui.child.kill()
  await ui.finished
  await page.evaluate(() => dispatchEvent(new Event('focus')))
  await press(page.getByRole('button', { name: 'Save' }).first())
  await textOf(status).toContain('has ended')
  expect(await draft.inputValue()).toHaveLength(9000)
  expect(await page.getByLabel('The part to show').inputValue()).toBe('not in the quote')
  expect(await product.json('list', 'xxx')).toEqual([])
})

test('10,000 come a page at a time', async () => {
  const { page, rows, main, picker } = await openPage((product) =>
    product.write('corrections.jsonl', generatedStore(projectAt(product.project), 5000, 5000)),
  )
  await picker.selectOption('all')
  await textOf(main).toContain('10,000 corrections')
  expect(await rows.count()).toBe(50)
  await page.getByRole('button', { name: 'Older' }).click()
  await textOf(main).toContain('Page 2 of 200')
})
