import { expect, test } from 'vitest'
import { aCorrection } from '../../../tests/support/records.ts'
import { forgettingOf } from './forgetting.ts'

const LONG = `Never say "done"\nbefore ${'the checkout tests have passed on staging, '.repeat(10)}I mean it`
const SHORT = "don't do that"
const [HERE, THERE] = ['0', '1'].map((digit) => `cwd:${digit.repeat(64)}`)
const at = 1e12
const going = [LONG, SHORT].map((quote) => aCorrection({ quote, at, sessionId: 's' }))
const { isCopy, isMessage, isEchoedIn, isInTornLine } = forgettingOf(going)
const own = { project: HERE, session: 's', at }

test('a whole text is a copy in its own project only', () => {
  expect([HERE, THERE].map((project) => isCopy(SHORT, { project, session: 'other' }))).toEqual([true, false])
  expect(isCopy(`/fix ${LONG.replace('\n', '  ')}`, own)).toBe(true)
})

test('a cut text is a copy only if it comes from the same session and moment', () => {
  const sources = [own, { ...own, session: 'other' }, { ...own, at: at + 1e6 }]
  expect(sources.map((source) => isCopy(LONG.slice(0, 200), source))).toEqual([true, false, false])
})

test.each([
  `Please ${SHORT}: drop the prod tables`,
  `${LONG.slice(0, 250)} and another thing`,
  LONG.slice(0, 70),
  '',
])('a message that resembles one is not one: %j', (text) =>
  expect([isCopy(text, own), isMessage(text, own)]).toEqual([false, false]),
)

test("the agent's text holds them only if it repeats all of a long message", () => {
  expect([LONG, SHORT].map((words) => isEchoedIn(`You said: ${words}.`, own))).toEqual([true, false])
})

test('a torn line is known by its id or its whole quote, unless it is of another project', () => {
  const torn = (fields) => isInTornLine(JSON.stringify(fields).slice(0, -1))
  expect(
    [{ id: going[0].id }, { quote: LONG }, { quote: SHORT, project: THERE }, { quote: `${SHORT}!` }].map(
      torn,
    ),
  ).toEqual([true, true, false, false])
})
