import { expect, test } from 'vitest'
import { signTest, summarise } from './results.ts'
import { habitStore } from './store.ts'
import { HABIT_TASKS } from './tasks.ts'

test.each(HABIT_TASKS)(
  'the grader of $id tells a good answer from a bad one',
  ({ passes, samples, prompt }) => {
    expect(passes(samples.passing)).toBe(true)
    expect(passes(`\`\`\`\n${samples.passing}\n\`\`\``)).toBe(true)
    expect([samples.failing, prompt, ''].map(passes)).toEqual([false, false, false])
  },
)

test('every habit is in the store, under an id of its own', () => {
  const store = habitStore({ project: 'p' }, Date.UTC(2026, 0, 1))
  expect(new Set(store.map(({ id }) => id)).size).toBe(store.length)
  const habits = HABIT_TASKS.flatMap(({ habit }) => habit?.quote ?? [])
  expect(store.map(({ quote }) => quote)).toEqual(expect.arrayContaining(habits))
})

test.each([
  [0, 0, 1],
  [3, 3, 1],
  [6, 0, 0.03125],
  [2, 10, 158 / 4096],
])('%i better against %i worse has p = %f', (better, worse, p) => {
  expect(signTest(better, worse)).toBeCloseTo(p, 10)
})

test('the sign test pairs habit tasks, and leaves out controls and a task that was cut short', () => {
  const trial = (task, arm, passed) => ({
    task,
    arm,
    passed,
    rep: 1,
    tokens: 10,
    rightQuoteShown: false,
    answer: '',
  })
  const summary = summarise([
    trial('commit-format', 'off', false),
    trial('commit-format', 'on', true),
    trial('plain-git', 'off', true),
    trial('plain-git', 'on', false),
    trial('branch-name', 'off', false),
  ])
  expect(summary.signTest).toEqual({ better: 1, worse: 0, tied: 0, p: 1 })
  expect(summary.habits.off).toEqual({ passed: 0, runs: 2, tokens: 20 })
  expect(summary.controls.on).toEqual({ passed: 0, runs: 1, tokens: 10 })
})
