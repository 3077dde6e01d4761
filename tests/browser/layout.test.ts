import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { ENGLISH } from '../../src/web/page/words/english.ts'
import { KOREAN } from '../../src/web/page/words/korean.ts'
import { createProduct } from '../support/product.ts'
import { press, scrollsSideways, useBrowser } from './browser.ts'
import { leaveUnjudged, writeMadeUpHistory } from './made-up-history.ts'
import { pageOpener } from './open-page.ts'

const open = useBrowser()
const openPage = pageOpener(open)

const WIDE = { width: 1200, height: 760 }
const PHONE = { width: 360, height: 740 }

/** Each pair of width, theme and language occurs. */
const WINDOWS = [
  ['light', ENGLISH, { viewport: WIDE, colorScheme: 'light' }],
  ['dark-ko', KOREAN, { viewport: WIDE, colorScheme: 'dark', locale: 'ko-KR' }],
  ['phone-dark', ENGLISH, { viewport: PHONE, colorScheme: 'dark' }],
  ['phone-ko', KOREAN, { viewport: PHONE, colorScheme: 'light', locale: 'ko-KR' }],
]

/** Set OTW_SCREENSHOTS to a folder to keep a picture of each view. `corrections-light.png` is the one in the docs. */
async function inspect(page, name) {
  const folder = process.env.OTW_SCREENSHOTS
  if (folder)
    await page.screenshot({
      path: join(folder, `${name}.png`),
      fullPage: !/^(?:corrections|selection)/.test(name),
    })
  expect(await scrollsSideways(page), name).toBe(false)
}

describe.each(WINDOWS)('in a %s window', (window, words, options) => {
  test('every view of the page fits', async () => {
    const { page, go } = await openPage((product) => {
      writeMadeUpHistory(product)
      leaveUnjudged(product, 31)
      // With `otw` on the PATH, the page names no file of the scratch machine.
      writeFileSync(join(product.bin, 'otw'), '')
    }, options)
    // What to type in each view, and a text that shows that it has finished loading.
    const views = {
      corrections: { ready: words.row.saidAgain(2) },
      recall: { typed: 'Add a discount to the cart and commit it', ready: words.recall.found },
      trends: { ready: words.trends.byKind },
      guard: { typed: 'git push --force origin main', ready: words.verdict.denied('git-push') },
      review: { ready: words.review.builtInItems },
      improve: { ready: words.improve.waitForYou },
    }
    for (const [view, { typed, ready }] of Object.entries(views)) {
      await go(words[view].title)
      if (typed) await page.getByRole('textbox').fill(typed)
      await page.getByText(ready).first().waitFor()
      await inspect(page, `${view}-${window}`)
    }

    await go(words.corrections.title)
    const button = (name) => page.getByRole('main').getByRole('listitem').getByRole('button', { name })
    await press(button(words.row.forget).nth(4))
    await page.getByText(words.undo.list(1)).click()
    await page.getByRole('checkbox').nth(2).check()
    await inspect(page, `selection-${window}`)

    await page
      .getByRole('listitem')
      .filter({ hasText: words.row.reversed })
      .getByRole('link')
      .dispatchEvent('click')
    await page.getByText(words.why.notBriefed).waitFor()
    await button(words.row.edit).last().dispatchEvent('click')
    await page.getByLabel(words.editor.quote).waitFor()
    await inspect(page, `why-${window}`)
  })

  test('a new user is told what to do', async () => {
    const { page, go } = await openPage(() => {}, options)
    const firstSteps = {
      corrections: words.corrections.none,
      recall: words.recall.tryOne,
      trends: words.trends.nothing,
      improve: words.improve.nothing('shop'),
    }
    for (const [view, advice] of Object.entries(firstSteps)) {
      await go(words[view].title)
      await page.getByText(advice).waitFor()
      await inspect(page, `empty-${view}-${window}`)
    }
  })

  test('the demo fits', async () => {
    const page = await open(
      pathToFileURL(join(createProduct().packageRoot, 'plugin/dist/demo.html')),
      options,
    )
    await inspect(page, `demo-${window}`)
  })
})
