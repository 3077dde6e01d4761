import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { startUi } from '../support/page-server.ts'
import { createProduct } from '../support/product.ts'
import { scrollsSideways, useBrowser } from './browser.ts'
import { writeMadeUpHistory } from './made-up-history.ts'

const open = useBrowser()

const WINDOWS = {
  light: { viewport: { width: 1200, height: 760 }, colorScheme: 'light' },
  dark: { viewport: { width: 1200, height: 760 }, colorScheme: 'dark' },
  narrow: { viewport: { width: 360, height: 740 }, colorScheme: 'light' },
}

/** What to type in each view, and a text that shows that it has finished loading. */
const VIEWS = {
  Corrections: { ready: 'said again' },
  Recall: { typed: 'Add a discount to the cart and commit it', ready: 'What the agent reads' },
  Trends: { ready: 'By kind' },
  Guard: { typed: 'git push --force origin main', ready: 'Denied by' },
  Review: { ready: 'Checklist' },
  Improve: { ready: 'Proposals' },
}

const FIRST_STEPS = {
  Corrections: 'report --seed',
  Recall: 'Try a prompt',
  Trends: 'Counting starts',
  Improve: 'gather here',
}

/** Set OTW_SCREENSHOTS to a folder to keep a picture of each view. */
async function inspect(page, name) {
  const folder = process.env.OTW_SCREENSHOTS
  if (folder)
    await page.screenshot({ path: join(folder, `${name}.png`), fullPage: !name.startsWith('corrections') })
  expect(await scrollsSideways(page), name).toBe(false)
}

describe.each(Object.entries(WINDOWS))('in a %s window', (window, options) => {
  test('every view of the page fits', async () => {
    const product = createProduct()
    writeMadeUpHistory(product)
    // With `otw` on the PATH, the page names no file of the scratch machine.
    writeFileSync(join(product.bin, 'otw'), '')
    const page = await open((await startUi(product)).url, options)
    for (const [view, { typed, ready }] of Object.entries(VIEWS)) {
      await page.getByRole('navigation').getByRole('link', { name: view }).click()
      await page.getByRole('heading', { name: view, level: 1 }).waitFor()
      if (typed) await page.getByRole('textbox').fill(typed)
      await page.getByText(ready).first().waitFor()
      await inspect(page, `${view.toLowerCase()}-${window}`)
    }
    await page.getByRole('link', { name: 'Corrections' }).click()
    await page.getByRole('button', { name: 'Forget' }).nth(4).click()
    await page.getByRole('button', { name: 'Add it back' }).waitFor()
    await page.getByRole('button', { name: 'Add', exact: true }).click()
    await page.getByRole('button', { name: 'Cues' }).first().click()
    await inspect(page, `corrections-editing-${window}`)
  })

  test('a new user is told what to do', async () => {
    const page = await open((await startUi(createProduct())).url, options)
    for (const [view, advice] of Object.entries(FIRST_STEPS)) {
      await page.getByRole('navigation').getByRole('link', { name: view }).click()
      await page.getByText(advice).waitFor()
      await inspect(page, `empty-${view.toLowerCase()}-${window}`)
    }
  })

  test('the demo fits in both languages', async () => {
    const page = await open(
      pathToFileURL(join(createProduct().packageRoot, 'plugin/dist/demo.html')),
      options,
    )
    await inspect(page, `demo-${window}`)
    await page.getByRole('button', { name: '한국어' }).click()
    await inspect(page, `demo-ko-${window}`)
  })
})
