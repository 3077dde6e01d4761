import { expect } from 'vitest'
import { startUi } from '../support/page-server.ts'
import { createProduct } from '../support/product.ts'
import { writeMadeUpHistory } from './made-up-history.ts'

/** Returns a function that serves a prepared data folder, opens the page and names its parts. */
export function pageOpener(open) {
  return async (prepare = writeMadeUpHistory, options = {}) => {
    const product = createProduct()
    await prepare(product)
    const ui = await startUi(product)
    const page = await open(ui.url, options)
    const rows = page.getByRole('list', { name: 'Corrections' }).getByRole('listitem')
    return {
      product,
      ui,
      page,
      rows,
      row: (words) => rows.filter({ has: page.locator('blockquote', { hasText: words }) }).first(),
      quotes: () => expect.poll(() => rows.locator('blockquote').allInnerTexts()),
      main: page.getByRole('main'),
      status: page.getByRole('status'),
      picker: page.getByRole('banner').getByRole('combobox'),
      region: (name) => page.getByRole('region', { name }),
      async go(name) {
        await page.getByRole('navigation').getByRole('link', { name }).click()
        await page.getByRole('heading', { name, level: 1 }).waitFor()
      },
    }
  }
}
