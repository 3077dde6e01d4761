import { expect, test } from 'vitest'
import { judgeLeftOut, selectSignals } from './select-signals.ts'

const PEOPLE = ['a', 'b', 'c', 'd']

const messages = (person, signals, corrections, others) =>
  Array.from({ length: corrections + others }, (_, index) => ({
    person,
    signals,
    correction: index < corrections,
    weighed: true,
    plainRule: false,
  }))

const ordinary = PEOPLE.flatMap((person) => messages(person, [], 10, 50))

test('keeps a signal that carries, and deletes one that does not and one habit of a single person', () => {
  const { weights, threshold } = selectSignals([
    ...ordinary,
    ...PEOPLE.flatMap((person) => messages(person, ['forbids something'], 18, 2)),
    ...PEOPLE.flatMap((person) => messages(person, ['dislikes it'], 3, 17)),
    ...messages('a', ['asks to undo'], 20, 0),
  ])
  expect(weights.get('forbids something')).toBe(threshold)
  expect([...weights.keys()]).not.toContain('dislikes it')
  expect([...weights.keys()]).not.toContain('asks to undo')
})

test("a person's own labels play no part in how their messages are judged", () => {
  const saidOfA = (corrections) =>
    judgeLeftOut([
      ...ordinary,
      ...PEOPLE.flatMap((person) => messages(person, ['forbids something'], 18, 2)),
      ...messages('a', ['typed after stopping the agent'], corrections, 200 - corrections),
    ])
      .filter(({ person }) => person === 'a')
      .map(({ said }) => said)
  expect(saidOfA(200)).toEqual(saidOfA(0))
  expect(saidOfA(200).filter(Boolean)).toHaveLength(20)
})
