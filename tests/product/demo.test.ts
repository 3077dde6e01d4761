import { existsSync, readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'

test('the demo shows the whole loop, calls no model and leaves nothing behind', async () => {
  const product = createProduct()
  const claude = installFakeHost(product, 'claude')
  const { scenes } = await product.json('demo')
  const [capture, recall, guard, review, improve] = scenes.map(({ lines }) =>
    lines.filter(({ from }) => from.startsWith('to ')).map(({ text }) => text),
  )

  expect(capture.filter((text) => text.includes('otw forget'))).toHaveLength(2)
  expect(recall).toEqual([
    expect.stringMatching(/^\[off-the-wall\].*earlier sessions.*never npm.*슬래시 쓰지 마/s),
    expect.stringMatching(/^\[off-the-wall\].*may apply.*never npm/s),
    '(nothing)',
  ])
  expect(guard).toEqual([expect.stringContaining('otw allow')])
  expect(review).toEqual([expect.stringContaining('cart.ts')])
  expect(improve.at(-1)).toMatch(/never npm.*otw allow/s)

  expect(claude.calls()).toEqual([])
  expect([existsSync(product.home), readdirSync(product.env.TMPDIR)]).toEqual([false, []])
})
