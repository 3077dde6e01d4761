import { expect, test } from 'vitest'
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'

test('without --yes it prints the plan and calls nothing', async () => {
  const product = createProduct()
  const claude = installFakeHost(product, 'claude')
  expect((await product.otw('bench', '--reps', '2')).stdout).toMatch(/76 runs of claude with haiku.*--yes/s)
  expect(await product.otw('bench', '--selftest')).toMatchObject({ code: 0 })
  expect(claude.calls()).toEqual([])
})

test('--list --json gives each prompt with the block that it would get', async () => {
  const tasks = await createProduct().json('bench', '--list')
  const withHabit = tasks.filter(({ quote }) => quote)
  expect(withHabit).toHaveLength(12)
  expect(withHabit.filter(({ prompt }) => /[가-힣]/.test(prompt))).toHaveLength(4)
  expect(tasks.find(({ id }) => id === 'package-tool').block).toMatch(/^\[off-the-wall\].*tools\/deps/s)
})

test('a missing host is exit code 3', async () => {
  const { code, stderr } = await createProduct().otw('bench', '--yes')
  expect({ code, stderr }).toEqual({ code: 3, stderr: expect.stringContaining('claude is not on the PATH') })
})
