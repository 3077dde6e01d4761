import { expect, test } from 'vitest'
import { shortId } from './short-id.ts'

test('derived ids never change, since users have them', () => {
  expect(['', 'use pnpm', '날짜'].map(shortId)).toMatchInlineSnapshot(`
    [
      "bpv4jdpx",
      "6yc87m97",
      "hvwr685t",
    ]
  `)
})
