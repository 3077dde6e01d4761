import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { aCorrection } from '../../tests/support/records.ts'
import { createTestApp } from '../../tests/support/test-app.ts'
import { correctionsFile, readStore } from './corrections-file.ts'
import { rewriteStore } from './corrections-writer.ts'

function storeWith(content) {
  const { dataDir: home } = createTestApp().app
  mkdirSync(home)
  writeFileSync(correctionsFile(home), content)
  return home
}

const quotesIn = (home) => readStore(home).corrections.map(({ quote }) => quote)
const line = (quote, more = {}) => JSON.stringify({ ...aCorrection({ quote }), ...more })
const add = (home, quote) => rewriteStore(home, (store) => store.add(aCorrection({ quote })))

test('any order of operations agrees with a simple model', () => {
  const home = storeWith('')
  const operation = fc.record({
    verb: fc.constantFrom('add', 'add', 'pin', 'reword', 'remove', 'tear'),
    target: fc.nat(),
    text: fc.string({ unit: 'binary' }).map((text) => `q${text}`),
  })
  const property = fc.property(fc.array(operation, { maxLength: 12 }), (operations) => {
    writeFileSync(correctionsFile(home), '')
    const model = new Map()
    const torn = []
    for (const [at, { verb, target, text }] of operations.entries()) {
      const id = [...model.keys()][target % model.size]
      if (verb === 'add') {
        const correction = aCorrection({ quote: text, at: at + 1 })
        rewriteStore(home, (store) => store.add(correction))
        model.set(correction.id, { id: correction.id, quote: text, pinned: false })
      } else if (verb === 'tear') {
        torn.push(`{"quote":"torn ${at}`)
        appendFileSync(correctionsFile(home), torn.at(-1))
      } else if (verb === 'remove' && id) {
        rewriteStore(home, (store) => store.remove(id))
        model.delete(id)
      } else if (id) {
        const patch = verb === 'pin' ? { pinned: true } : { quote: text }
        rewriteStore(home, (store) => store.update(id, patch))
        Object.assign(model.get(id), patch)
      }
      expect(readStore(home).corrections).toMatchObject([...model.values()])
    }
    for (const fragment of torn) expect(readFileSync(correctionsFile(home), 'utf8')).toContain(fragment)
  })
  fc.assert(property, { numRuns: 40 })
})

test.each([
  ['no final newline', line('first')],
  ['a torn last line', `${line('first')}\n{"quote":"cut sh`],
  ['a byte-order mark, CRLF and blank lines', `\ufeff${line('first')}\r\n\r\n  \r\n`],
  ['UTF-16', Buffer.from(`\ufeff${line('first')}\r\n`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${line('first')}\r\n`, 'utf16le').swap16()],
])('a file with %s opens, and does not swallow the next record', (_, content) => {
  const home = storeWith(content)
  add(home, '둘째')
  expect(quotesIn(home)).toEqual(['first', '둘째'])
})

test('unknown fields and unreadable bytes survive a rewrite', () => {
  const garbage = Buffer.from([0x7b, 0xb0, 0xa1, 0xff, 0x0a])
  const home = storeWith(Buffer.concat([Buffer.from(`${line('first', { mine: { a: 1 } })}\n`), garbage]))
  rewriteStore(home, (store) => store.update(store.corrections[0].id, { pinned: true }))
  const content = readFileSync(correctionsFile(home))
  expect([content.includes('"mine":{"a":1}'), content.includes(garbage)]).toEqual([true, true])
  expect(readStore(home).unreadableLines).toEqual([2])
})

test('a line that someone appends during a rewrite is kept', () => {
  const home = storeWith(`${line('first')}\n`)
  let appended = false
  rewriteStore(home, (store) => {
    if (!appended) appendFileSync(correctionsFile(home), `${line('by hand')}\n`)
    appended = true
    store.add(aCorrection({ quote: 'ours' }))
  })
  expect(quotesIn(home)).toEqual(['first', 'by hand', 'ours'])
})

test('a record that is not UTF-8 keeps its bytes, and its line is named', () => {
  const latin = Buffer.from(`${line('café')}\n`, 'latin1')
  const home = storeWith(latin)
  add(home, 'second')
  expect(readFileSync(correctionsFile(home)).includes(latin)).toBe(true)
  expect(readStore(home)).toMatchObject({ corrections: [{ quote: 'second' }], unreadableLines: [1] })
})

test('a store that a formatter has spread over lines is read and edited', () => {
  const records = ['first', 'second'].map((quote) =>
    aCorrection({ quote, relates: { id: 'x', as: 'repeats' } }),
  )
  const home = storeWith(`${records.map((each) => JSON.stringify(each, null, 2)).join('\r\n')}\n{\n`)
  rewriteStore(home, (store) => store.remove(records[0].id))
  expect(readStore(home)).toMatchObject({
    corrections: [{ quote: 'second' }],
    unreadableLines: [expect.any(Number)],
  })
})

test('a copied line has an id of its own, and keeps it', () => {
  const home = storeWith(`${line('first', { id: 'a' })}\n${line('copied', { id: 'a' })}\n`)
  rewriteStore(home, (store) => store.remove('a'))
  expect(readStore(home).corrections).toMatchObject([{ id: 'a-2', quote: 'copied' }])
})

test('a time in seconds is that time', () => {
  expect(readStore(storeWith(line('first', { at: 1_772_600_000 }))).corrections[0].at).toBe(1_772_600_000_000)
})
