import { expect, test } from 'vitest'
import { defaultSettings } from '../settings/settings.ts'
import { imaginedSurroundings } from './imagined.ts'
import { ownRulesOf, policyOf } from './policy.ts'
import { denialOf } from './would-deny.ts'

const guard = (changes) => ({ ...defaultSettings().guard, ...changes })
const npm = { program: 'npm', subcommand: ['i', 'ci'], message: 'Use pnpm.' }
const yarn = { program: 'yarn' }
const [{ key }] = ownRulesOf(guard({ rules: [npm] }))

test('a rule keeps its key when it moves or its message changes, and is still shown by its position', () => {
  const moved = guard({ rules: [yarn, { program: ['npm'], subcommand: ['ci', 'i'], message: 'No.' }] })
  const action = { kind: 'shell', command: 'npm i', dialect: 'posix' }
  expect(denialOf(action, policyOf(moved), imaginedSurroundings('/shop'))).toMatchObject({
    rule: 'rule-2',
    key,
  })
  expect(ownRulesOf(guard({ rules: [{ ...npm, folder: '/blog' }] }))[0].key).not.toBe(key)
})

test('keys are stored, so they never change', () => {
  expect(key).toBe('rule-eqht8qqv')
})

test.each([key, 'rule-1', 'learned-a1', 'protect', 'git-push'])(
  'disabling %s leaves out that rule alone',
  (name) => {
    const rules = [npm, yarn, { id: 'learned-a1', content: 'as any' }]
    const inForce = (disable) => {
      const { builtIn, own } = policyOf(guard({ rules, protect: ['gen/'], disable }))
      return [...builtIn, ...own.map(({ id }) => id)]
    }
    expect(inForce([name])).toEqual(inForce([]).filter((id) => id !== (name === key ? 'rule-1' : name)))
  },
)
