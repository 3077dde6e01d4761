import { once } from 'node:events'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { HOSTS } from '../../src/hosts/registry.ts'
import { projectAt } from '../../src/store/project.ts'
import { fakeClone } from '../support/machines.ts'
import { startUi } from '../support/page-server.ts'
import { createProduct } from '../support/product.ts'
import { recordsOfTurn } from '../support/stop-transcripts.ts'
import { press, scrollsSideways, textOf, useBrowser } from './browser.ts'
import { leaveUnjudged, writeMadeUpHistory } from './made-up-history.ts'
import { pageOpener } from './open-page.ts'

const open = useBrowser()
const openPage = pageOpener(open)

describe('the project picker', () => {
  test('is kept in the address with the view, the filter and the prompt', async () => {
    const { page, go, picker, quotes } = await openPage()
    await picker.selectOption({ label: 'blog' })
    await page.getByRole('searchbox').fill('header')
    await page.getByRole('search').getByRole('button', { name: 'One task' }).click()
    await go('Recall')
    await page.getByRole('textbox').fill('제목 & footer?')
    await page.waitForURL(/footer/)
    await page.reload()
    expect(await page.getByRole('textbox').inputValue()).toBe('제목 & footer?')
    await textOf(picker.locator('option:checked')).toBe('blog')
    await page.goBack()
    await quotes().toEqual([expect.stringContaining('header only')])
    expect(await page.getByRole('searchbox').inputValue()).toBe('header')
  })

  test('lists a project that has had prompts and no correction', async () => {
    const { page, go, picker, main } = await openPage(async (product) => {
      const folder = join(product.userHome, 'docs')
      mkdirSync(folder)
      await product.session({ folder }).prompt('continue')
      const log = readFileSync(join(product.home, 'activity.jsonl'), 'utf8')
      product.write(
        'activity.jsonl',
        log + JSON.stringify({ at: Date.now(), kind: 'prompt', project: `cwd:${'a'.repeat(64)}` }),
      )
    })
    await go('Trends')
    for (const label of ['docs', 'Unknown folder (aaaaaaaa)']) {
      await picker.selectOption({ label })
      await textOf(main).toContain(`${label}, counted since`)
      await textOf(main).toContain('0 in 1 prompt')
    }
    await go('Guard')
    await page.getByText('Choose a project').waitFor()
    await main.getByRole('link', { name: 'docs' }).click()
    await page.getByLabel('A command in docs').waitFor()
  })

  test("stays when the project's last correction goes, and a draft stays with its project", async () => {
    const { product, page, picker, row, status } = await openPage()
    await picker.selectOption({ label: 'blog' })
    await page.getByRole('button', { name: 'Add', exact: true }).click()
    await page.getByLabel('remember in blog').fill('Titles are in sentence case.')
    await picker.selectOption({ label: 'shop' })
    await row('SHOP-142').waitFor()
    expect(await page.getByRole('textbox').count()).toBe(0)
    await picker.selectOption({ label: 'blog' })
    await press(row('header only').getByRole('button', { name: 'Forget' }))
    await row('header only').waitFor({ state: 'detached' })
    await press(page.getByRole('button', { name: 'Save' }))
    await textOf(status).toContain('Saved for blog')
    expect(await product.json('list', '--all', 'sentence')).toMatchObject([
      { folder: join(product.userHome, 'blog') },
    ])
  })
})

describe('recall', () => {
  test('shows the very texts that the hooks give', async () => {
    const { product, page, go, region } = await openPage()
    const prompt = 'add a discount to the total price'
    await go('Recall')
    await page.getByRole('textbox').pressSequentially(prompt)
    const session = product.session()
    const start = await session.start()
    const { context } = await session.prompt(prompt)
    expect(context).toContain('whole cents')
    await textOf(region('Found for this prompt').locator('pre')).toBe(context)
    expect(start.context).toContain(await region('Briefing').locator('pre').innerText())
    await textOf(region('Found for this prompt').getByRole('listitem').first()).toMatch(/matched.*discount/s)
  })

  test.each([
    ['header only', 'said in another project', 'Use it in every project'],
    ['every new test with Jest', 'takes it back', 'It still holds'],
    ['스테이징에서', 'No model has judged it', 'Make it lasting'],
    ['item 0.1 ', 'meant for one task', 'Make it lasting'],
  ])('says why "%s" is not given, and mends it there', async (words, reason, mend) => {
    const { product, page, go, region } = await openPage()
    const briefing = async () => (await product.session().start()).context
    const why = region('Why was it not shown?')
    await go('Recall')
    await why.getByRole('searchbox').fill(words)
    await why.getByRole('link', { name: words }).click()
    await textOf(why).toContain(reason)
    expect(await briefing()).not.toContain(words)
    await page.getByRole('button', { name: mend }).click()
    await textOf(why).toContain('In the briefing')
    expect(await briefing()).toContain(words)
  })

  test("is asked from a correction's row, and takes the prompt's words as cues", async () => {
    const { product, page, row, region } = await openPage()
    const why = region('Why was it not shown?')
    await row('one transaction').getByRole('link', { name: 'Shown?' }).click()
    await page.getByRole('textbox').fill('wire up the giftcard')
    await textOf(why).toContain('no word or cue in common')
    await why.getByRole('button', { name: 'giftcard' }).click()
    await textOf(why).toMatch(/score \d/)
    expect(await product.json('list', 'transaction')).toMatchObject([{ cues: ['giftcard'] }])
  })
})

test('trends give the figures of otw stats, and mark what is incomplete', async () => {
  const { product, page, go, main, region } = await openPage((product) => {
    writeMadeUpHistory(product)
    leaveUnjudged(product, 31)
  })
  await go('Trends')
  await page.getByText('As a table').click()
  const { weeks, judge } = await product.json('stats', '--cwd', '.')
  const rates = await page.locator('tbody td:last-child').allInnerTexts()
  expect(rates.slice(0, -1)).toEqual(weeks.slice(0, -1).map(({ per100 }) => per100?.toFixed(1) ?? '–'))
  expect(rates.at(-1)).toBe(`≥${weeks.at(-1).per100.toFixed(1)}`)
  expect(await page.locator('rect.unknown').count()).toBe(1)
  await textOf(main).toContain('has yet to read 31 messages')
  expect(judge.calls).toBeGreaterThan(0)
  await textOf(main).toContain(`the judge made ${judge.calls} calls`)

  await textOf(region('Still coming back')).toMatch(/pnpm.*said 3 times.*Make it a rule/s)
  await page.getByRole('link', { name: 'Make it a rule' }).click()
  await page.getByRole('button', { name: 'Put in force' }).click()
  await textOf(region('In force')).toContain('npm install')
  await go('Trends')
  await textOf(region('Still coming back')).toContain('has a rule or check')
  await textOf(region('Still coming back')).not.toContain('Make it a rule')
})

test('each guard rule has a switch, which a double click flips once', async () => {
  const { product, page, go, main, status, region } = await openPage()
  await go('Guard')
  await textOf(region('Lately in shop')).toMatch(/put to you.*pnpm build &&\n +git push.*would rewrite main/s)
  for (const [rule, command] of [
    ['git-push', 'git push -f'],
    ['learned-migrations', 'touch migrations/1.sql; echo x > migrations/1.sql'],
  ]) {
    await page.getByRole('textbox').fill(command)
    await textOf(main).toContain(`Denied by ${rule}`)
    await page.getByRole('switch', { name: rule }).dblclick({ delay: 60 })
    await textOf(status).toContain(`${rule} is off`)
    await textOf(main).toContain('Allowed')
    expect((await product.otw('guard', 'check', command)).code).toBe(0)
    await press(page.getByRole('switch', { name: rule, checked: false }))
    await textOf(main).toContain(`Denied by ${rule}`)
  }
})

test('review lists the turns that went back, and what each host gets of the checklist', async () => {
  const [first, second] = HOSTS
  const { product, page, go, region } = await openPage(async (product) => {
    const session = product.session({ host: 'claude' })
    session.record(
      ...recordsOfTurn('claude', product.project, {
        request: 'Fix the total',
        tools: [{ path: 'src/cart.ts' }],
      }),
    )
    await session.stop('Fixed the total. All tests pass.')
    await product.otw('init', '--host', first.name)
  })
  const file = join(product.project, first.instructionFiles[0])
  const edit = (from, to) => writeFileSync(file, readFileSync(file, 'utf8').replace(from, to))
  edit('Repeated a mistake', 'very long '.repeat(30))
  await go('Review')
  await textOf(region('Turns sent back')).toMatch(/Fixed the total\. All tests pass\..*false pass/s)
  await textOf(region(first.title)).toMatch(/the agent reads it in.*very long\s+cut short/s)
  await textOf(region(second.title)).toContain('starts with the short form')

  edit('checklist:end', 'gone')
  await page.reload()
  await textOf(page.getByRole('alert')).toContain('the checklist starts but never ends')
  await textOf(region(first.title)).toContain('from the built-in list')
})

test('a proposal is dismissed, put in force and removed, and each removal is undone', async () => {
  const { page, go, main, status, region } = await openPage()
  async function tryInstall() {
    await go('Guard')
    await page.getByRole('textbox').fill('npm install left-pad')
  }
  await go('Improve')
  await press(page.getByRole('button', { name: 'Dismiss' }))
  await region('Proposals').waitFor({ state: 'detached' })
  await press(status.getByRole('button', { name: 'Undo' }))
  await textOf(region('Proposals')).toMatch(/fired 2 times.*npm install date-fns/s)
  await press(page.getByRole('button', { name: 'Put in force' }))
  await press(region('In force').getByRole('listitem').filter({ hasText: 'npm install' }).getByRole('button'))
  await textOf(status).toContain('Removed')
  await tryInstall()
  await textOf(main).toContain('Allowed')
  await press(status.getByRole('button', { name: 'Undo' }))
  await textOf(main).toContain('Denied by learned-')
})

test('a dismissed proposal can be brought back later', async () => {
  const { page, go, region } = await openPage()
  await go('Improve')
  await press(page.getByRole('button', { name: 'Dismiss' }))
  await press(region('Set aside').getByRole('button', { name: 'Bring back' }))
  await textOf(region('In force')).toContain('npm install')
})

test('what a team has shared waits until it is accepted, and sync lists the machines', async () => {
  const { product, page, region, quotes } = await openPage(async (product) => {
    fakeClone(product.project)
    const { id } = await product.json('add', 'Round invoices only at the end')
    await product.otw('add', 'Keep this one private')
    await product.otw('share', id, '--yes')
    writeFileSync(
      join(product.project, '.otw', 'a1.json'),
      JSON.stringify({ author: 'Mina', quote: '<b>use pnpm</b>', rules: [{ program: 'npm' }] }),
    )
    await product.otw('sync', product.env.TMPDIR, '--yes')
  })
  await textOf(region('Sync')).toMatch(/this machine.*last heard from/s)
  await textOf(region('Shared by your team')).toMatch(/<b>use pnpm<\/b>.*Mina.*deny npm/s)
  await press(page.getByRole('button', { name: 'Accept' }))
  await region('Shared by your team').waitFor({ state: 'detached' })
  expect((await product.session().tool('Bash', { command: 'npm ci' })).block).toContain('Mina')
  await page.getByRole('search').getByRole('button', { name: 'Shared' }).click()
  await quotes().toEqual([expect.stringContaining('Round invoices')])
})

test('the page says to install first until a hook has run', async () => {
  const { product, page, main } = await openPage(() => {})
  await textOf(main).toMatch(/Install the plugin first.* install /s)
  await product.session().start()
  await page.reload()
  await textOf(main).toContain('Correct your agent as you always do')
  await textOf(main).not.toContain('Install the plugin first')
})

test("the page is in the browser's language, and keeps another once chosen", async () => {
  const { page, main } = await openPage(writeMadeUpHistory, { locale: 'ko-KR' })
  await textOf(main).toContain('최신순')
  await expect.poll(() => page.locator('html').getAttribute('lang')).toBe('ko')
  await page.getByRole('button', { name: 'English' }).click()
  await page.waitForURL(/lang=en/)
  await page.reload()
  await textOf(main).toContain('newest first')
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
