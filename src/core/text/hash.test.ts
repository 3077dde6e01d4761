import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sha256Hex } from './hash.ts'
import { shortId } from './short-id.ts'

const agrees = (text) => expect(sha256Hex(text)).toBe(createHash('sha256').update(text).digest('hex'))

test("equals Node's SHA-256 at every length around a block, and on any text", () => {
  for (let length = 0; length < 200; length++) agrees('x'.repeat(length))
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 400, size: 'max' }), (text) => void agrees(text)),
  )
})

test('derived ids never change, since users have them', () => {
  expect(['', 'use pnpm', '날짜'].map(shortId)).toMatchInlineSnapshot(`
    [
      "bpv4jdpx",
      "6yc87m97",
      "hvwr685t",
    ]
  `)
})
