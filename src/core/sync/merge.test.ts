import fc from 'fast-check'
import { expect, test } from 'vitest'
import { deleteItems, revised } from './item.ts'
import { mergeInto } from './merge.ts'

const KEY = 'correction:a'

function machines(count, value = { quote: 'first' }) {
  return Array.from({ length: count }, () => new Map([[KEY, revised(undefined, value)]]))
}
const edit = (items, patch, key = KEY) =>
  items.set(key, revised(items.get(key), { ...items.get(key).value, ...patch }))
const pull = (items, theirs) => mergeInto(items, JSON.parse(JSON.stringify([...theirs])))
const values = (items) =>
  Object.fromEntries([...items].flatMap(([key, { value }]) => (value ? [[key, value]] : [])))
const quotes = (items) =>
  Object.values(values(items))
    .map(({ quote }) => quote)
    .sort()

/** Until nobody has anything new, which has to happen. */
function gossip(all) {
  for (let round = 0; round < 10; round++) {
    const before = JSON.stringify(all.map((items) => [...items]))
    for (const items of all) for (const other of all) pull(items, other)
    if (JSON.stringify(all.map((items) => [...items])) === before) return
  }
  throw new Error('the machines never settle')
}

test('edits of different fields are both kept', () => {
  const [a, b] = machines(2)
  edit(a, { pinned: true, edited: ['pinned'] })
  edit(b, { kind: 'scope', edited: ['kind'] })
  gossip([a, b])
  expect(values(a)[KEY]).toEqual({ quote: 'first', pinned: true, kind: 'scope', edited: ['kind', 'pinned'] })
})

test("a label that the user has set outranks a model's, however often that was changed", () => {
  const [a, b] = machines(2)
  edit(a, { cues: ['a'], edited: ['cues'] })
  for (const cue of ['x', 'y', 'z']) edit(b, { cues: [cue] })
  gossip([a, b])
  expect(values(b)[KEY].cues).toEqual(['a'])
})

test('two new wordings are both kept, each with its own point', () => {
  const [a, b] = machines(2)
  edit(a, { quote: 'use pnpm', point: 'pnpm' })
  edit(b, { quote: 'use yarn', point: 'yarn' })
  gossip([a, b])
  expect(Object.values(values(a))).toHaveLength(2)
  for (const { quote, point } of Object.values(values(a))) expect(quote).toBe(`use ${point}`)
})

test('going back to earlier words is an edit like any other', () => {
  const [a, b] = machines(2)
  edit(a, { quote: 'second' })
  gossip([a, b])
  edit(b, { quote: 'first' })
  gossip([a, b])
  expect(quotes(a)).toEqual(['first'])
})

test.each([
  ['mine', 'yours'],
  ['yours', 'mine'],
])('a deletion takes the wording that another machine has split off meanwhile (%s)', (ours, theirs) => {
  const [a, b] = machines(2)
  edit(a, { quote: ours })
  edit(b, { quote: theirs })
  pull(b, a)
  deleteItems(a, [KEY])
  gossip([a, b])
  expect(quotes(b)).toEqual([])
})

test('of two wordings that the user can see, each is forgotten alone', () => {
  const [a, b] = machines(2)
  edit(a, { quote: 'mine' })
  edit(b, { quote: 'yours' })
  gossip([a, b])
  deleteItems(a, [KEY])
  gossip([a, b])
  expect(quotes(b)).toHaveLength(1)
})

test('machines settle on the same, whatever they do to the same few words and fields', () => {
  const step = fc.record({
    act: fc.constantFrom('quote', 'quote', 'pinned', 'cues', 'delete', 'put back', 'pull', 'pull', 'pull'),
    machine: fc.nat(2),
    pick: fc.nat(11),
    isUsers: fc.boolean(),
  })
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      const all = machines(3)
      for (const { act, machine, pick, isUsers } of steps) {
        const items = all[machine]
        const key = [...items.keys()][pick % items.size]
        const { deleted, value } = items.get(key)
        if (act === 'pull') pull(items, all[pick % 3])
        else if (deleted)
          items.set(key, act === 'put back' ? revised(items.get(key), { quote: 'back' }) : items.get(key))
        else if (act === 'delete') deleteItems(items, [key])
        else if (act !== 'put back') {
          const next = act === 'quote' ? `words ${pick % 4}` : [true, false, undefined, ['x']][pick % 4]
          edit(
            items,
            { [act]: next, edited: isUsers ? [...new Set([...(value.edited ?? []), act])] : value.edited },
            key,
          )
        }
      }
      gossip(all)
      for (const items of all) expect(values(items)).toEqual(values(all[0]))
    }),
    { numRuns: Number(process.env.SYNC_RUNS ?? 300) },
  )
})
