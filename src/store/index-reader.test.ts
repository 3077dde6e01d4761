import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BUNDLED_SETS, readRecallSet } from '../../bench/recall-sets.ts'
import { aCorrection } from '../../tests/support/records.ts'
import { createTestApp } from '../../tests/support/test-app.ts'
import { indexCorrections, indexInMemory } from '../core/recall/build-index.ts'
import { recallInNewSession } from '../core/recall/new-session.ts'
import { viewOf } from '../core/recall/search-index.ts'
import { TOPICS } from '../core/recall/topics.ts'
import { defaultSettings } from '../core/settings/settings.ts'
import { shortId } from '../core/text/short-id.ts'
import { correctionsFile, readStore } from './corrections-file.ts'
import { INDEX_EDITION, indexFile } from './index-file.ts'
import { openSearchIndex } from './index-reader.ts'
import { writeIndex } from './index-writer.ts'
import { IndexDamage } from './number-table.ts'

const [HERE, THERE] = ['0', '1'].map((digit) => `cwd:${digit.repeat(64)}`)
const linesOf = (corrections) => corrections.map((each) => `${JSON.stringify({ v: 1, ...each })}\n`).join('')
const sample = ['use pnpm, never npm', '커밋 메시지는 영어로', 'squash before you commit'].map((quote) =>
  aCorrection({ quote }),
)

function storeHolding(content, scope = 'directory', home = createTestApp().app.dataDir) {
  mkdirSync(home, { recursive: true })
  writeFileSync(correctionsFile(home), content)
  writeIndex(home, scope)
  return home
}

function ask(searchIndex, prompt) {
  try {
    const { block, standingBlock, picks, misses } = recallInNewSession(
      viewOf(searchIndex, [HERE]),
      prompt,
      defaultSettings(),
    )
    return {
      block,
      standingBlock,
      scores: [...picks, ...misses].map(({ match }) => [match.score, match.words()]),
    }
  } finally {
    searchIndex.close?.()
  }
}

test('the index gives the same answers as ranking in memory', () => {
  const text = fc
    .array(fc.constantFrom('commit', 'pnpm', '배포해', 'テスト', '缓存', 'gadget', 'the', '😀'), {
      maxLength: 4,
    })
    .map((words) => words.join(' '))
  const record = fc.record({
    quote: text,
    about: text,
    cues: fc.option(fc.array(text), { nil: undefined }),
    at: fc.integer({ min: 1, max: 9 }),
    id: fc.constantFrom('a', 'b', 'c', 'd'),
    relates: fc.option(
      fc.record({ id: fc.constantFrom('a', 'b'), as: fc.constantFrom('repeats', 'reverses') }),
    ),
    project: fc.constantFrom(HERE, THERE),
    repository: fc.constantFrom(HERE, THERE, undefined),
    durable: fc.boolean(),
    standing: fc.boolean(),
    global: fc.boolean(),
  })
  const { dataDir: home } = createTestApp().app
  const property = fc.property(
    fc.array(record),
    fc.constantFrom('directory', 'repository'),
    text,
    (records, scope, prompt) => {
      storeHolding(`not json\n\n${linesOf(records.map(aCorrection))}`, scope, home)
      const inMemory = indexInMemory(readStore(home).corrections, scope)
      expect(ask(openSearchIndex(home, scope), prompt)).toEqual(ask(inMemory, prompt))
    },
  )
  fc.assert(property)
})

test('damage to any byte is noticed or harmless', () => {
  const home = storeHolding(linesOf(sample))
  const sound = readFileSync(indexFile(home))
  const expected = ask(openSearchIndex(home, 'directory'), 'commit and install')
  for (let at = 0; at < sound.length; at++) {
    writeFileSync(indexFile(home), Buffer.from(sound).fill(sound[at] ^ (1 << (at % 7)), at, at + 1))
    let answer = expected
    try {
      const searchIndex = openSearchIndex(home, 'directory')
      if (searchIndex) answer = ask(searchIndex, 'commit and install')
    } catch (cause) {
      if (!(cause instanceof IndexDamage)) throw cause
    }
    expect(answer).toEqual(expected)
  }
})

test.each([
  ['a byte-order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['no final newline', (text) => text.trimEnd()],
])('a store saved with %s is indexed like a clean one', (_, save) => {
  const [saved, clean] = [save(linesOf(sample)), linesOf(sample)].map((content) =>
    openSearchIndex(storeHolding(content), 'directory'),
  )
  expect(ask(saved, 'commit and install')).toEqual(ask(clean, 'commit and install'))
})

test('an index is not used for another scope', () => {
  expect(openSearchIndex(storeHolding(linesOf(sample)), 'repository')).toBeUndefined()
})

test.each([0, 1, 2])('an index that is behind gives the store as it is after a change to line %i', (line) => {
  const home = storeHolding(linesOf(sample))
  const quotesAfter = (changed) => {
    writeFileSync(
      correctionsFile(home),
      linesOf(sample.flatMap((each, index) => (index === line ? changed : each))),
    )
    const searchIndex = openSearchIndex(home, 'directory')
    expect(searchIndex.isCurrent).toBe(false)
    const quotes = sample.map((_, number) => searchIndex.entry(number)?.correction.quote)
    searchIndex.close()
    return quotes
  }
  const quotes = sample.map(({ quote }) => quote)
  expect(quotesAfter([])).toEqual(quotes.with(line, undefined))
  expect(quotesAfter({ ...sample[line], quote: 'a far longer wording than before' })).toEqual(
    quotes.with(line, 'a far longer wording than before'),
  )
})

test('the index holds no text, and does not bring back a deleted data folder', () => {
  const home = storeHolding(linesOf(sample))
  expect(readFileSync(indexFile(home)).includes('pnpm')).toBe(false)
  rmSync(home, { recursive: true })
  writeIndex(home, 'directory')
  expect(existsSync(home)).toBe(false)
})

test('a change to what corrections are filed under comes with a new INDEX_EDITION', () => {
  const { partitions } = indexCorrections(readRecallSet(BUNDLED_SETS[0]).corrections, 'directory')
  const filed = JSON.stringify([...partitions.values()].map((lists) => [...lists()]))
  expect([INDEX_EDITION, shortId(TOPICS + filed)]).toMatchInlineSnapshot(`
    [
      4,
      "5st7a291",
    ]
  `)
})

test('a briefing masks a stored secret, also one that an edit has added since the index was built', () => {
  const secret = `ghp_${'x7Kq'.repeat(9)}`
  const [clean, leaky] = ['always deploy with the staging token', `always push with ${secret}`].map((quote) =>
    aCorrection({ quote }),
  )
  const home = storeHolding(linesOf([leaky, clean]))
  function briefing() {
    const index = openSearchIndex(home, 'directory')
    const { text } = recallInNewSession(viewOf(index, [HERE]), '', defaultSettings()).briefing
    index.close()
    return text
  }
  expect(briefing()).toContain('always push with [secret]')
  writeFileSync(correctionsFile(home), linesOf([leaky, { ...clean, quote: `always deploy with ${secret}` }]))
  expect(briefing()).toContain('always deploy with [secret]')
})
