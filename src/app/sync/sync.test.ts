import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createMachine } from '../../../tests/support/machine.ts'
import { fakeClone, textBelow } from '../../../tests/support/machines.ts'
import { DAY } from '../../core/time.ts'
import { readStore } from '../../store/corrections-file.ts'
import { openApp } from '../app.ts'
import { addCorrection } from '../corrections/add.ts'
import { editCorrection } from '../corrections/edit.ts'
import { forget } from '../forget/forget.ts'
import { requireProject } from '../projects.ts'
import { startSync } from './manage.ts'
import { syncNow } from './sync.ts'

const step = fc.record({
  act: fc.constantFrom('add', 'reword', 'reword', 'pin', 'forget', 'sync', 'sync', 'sync'),
  machine: fc.nat(2),
  pick: fc.nat(10),
  /** Each clock jumps by up to a year, either way, at each step. */
  days: fc.integer({ min: -365, max: 365 }),
})

const REWORDED_WHILE_SPLIT = 'add 0, sync 0, reword 0, sync 1, reword 1, sync 0, sync 1, reword 0'
  .split(', ')
  .map((each) => ({ act: each.slice(0, -2), machine: Number(each.at(-1)), pick: 0, days: -1 }))

async function play(steps, homes) {
  const target = { kind: 'folder', address: join(homes[0].root, 'cloud') }
  let days = 0
  const machines = homes.map(({ env, root, userHome }, index) => ({
    app: { ...openApp(env, root, () => {}), now: () => Date.UTC(2026, 5) + days * DAY },
    current: requireProject(fakeClone(join(userHome, `clone-${index}`))),
  }))
  const stored = ({ app }) => readStore(app.dataDir).corrections
  async function sync({ app, current }) {
    const synced = await syncNow(app, { current })
    expect(synced).toMatchObject({ problems: [] })
    expect(synced.failure).toBeUndefined()
    return synced.sent
  }
  for (const { app, current } of machines) await startSync(app, target, { current })

  // A quote names the record that it began in: "topic 3, wording 7."
  const topicOf = (quote) => quote.split(',')[0]
  const said = new Set()
  const [replaced, forgotten, pinned] = [new Set(), new Set(), new Set()]
  for (const [number, { act, machine: index, pick, days: jump }] of steps.entries()) {
    days = jump
    const machine = machines[index]
    const { app, current } = machine
    const record = stored(machine)[pick % stored(machine).length]
    if (act === 'sync') await sync(machine)
    else if (act === 'add' || !record) {
      const quote = `topic ${number}, wording ${number}.`
      await addCorrection(app, current, { quote })
      said.add(quote)
    } else if (act === 'reword') {
      const quote = `${topicOf(record.quote)}, wording ${number}.`
      await editCorrection(app, record.id, { quote })
      said.add(quote)
      replaced.add(record.quote)
    } else if (act === 'pin') {
      await editCorrection(app, record.id, { pinned: true })
      pinned.add(record.id)
    } else {
      await forget(app, { ids: [record.id] })
      forgotten.add(record)
    }
  }
  for (let round = 0, hasNews = true; hasNews; round++) {
    expect(round).toBeLessThan(6)
    hasNews = false
    for (const machine of machines) hasNews = (await sync(machine)) || hasNews
  }

  const [first, ...others] = machines.map((machine) =>
    stored(machine)
      .map(({ project, folder, repository, ...rest }) => {
        expect(folder).toBe(machine.current.folder)
        return rest
      })
      .sort((a, b) => a.id.localeCompare(b.id)),
  )
  for (const other of others) expect(other).toEqual(first)
  const quotes = first.map(({ quote }) => quote)
  // A deletion wins over an edit that it has not seen, so only the other topics have to be whole.
  const struck = [...forgotten].map(({ quote }) => topicOf(quote))
  const owed = [...said].filter((quote) => !replaced.has(quote) && !struck.includes(topicOf(quote)))
  expect(quotes).toEqual(expect.arrayContaining(owed))
  expect(first.filter((each) => pinned.has(each.id) && !each.pinned)).toEqual([])
  expect(first.filter(({ id }) => [...forgotten].some((each) => each.id === id))).toEqual([])
  // Words that another machine had seen in a record, and split off before it heard of the deletion, go too.
  for (const { quote } of forgotten)
    if (!replaced.has(quote)) expect(textBelow(target.address)).not.toContain(quote)
}

test('three machines with wrong clocks end the same, lose no edit and bring nothing back', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), async (steps) => {
      const homes = [createMachine(), createMachine(), createMachine()]
      await play(steps, homes).finally(() => homes.map(({ remove }) => remove()))
    }),
    { numRuns: Number(process.env.SYNC_RUNS ?? 12), examples: [[REWORDED_WHILE_SPLIT]] },
  )
}, 900_000)
