import { expect, test } from 'vitest'
import { plainlyRecurring } from './plainly-recurring.ts'
import { readRecurring, recurringInput, requestsAmong } from './recurring.ts'

const inSessions = (...replies) => replies.map((reply, at) => ({ reply, session: `s${at}`, at }))
const DRAFTS = inSessions('Open it, and make it a draft PR', 'as a draft please', 'draft again')
const quotesOf = (request, requests = DRAFTS) =>
  readRecurring(JSON.stringify({ requests: [request] }), requests).value.map(({ quote }) => quote)

test('a model gets what was typed, without routine replies or pastes', () => {
  const typed = inSessions('yes', 'sign it\n```\nlog\n```', '```\nlog\n```')
  expect(recurringInput(requestsAmong(typed))).toEqual({ sessions: [{ 1: 'sign it' }] })
})

test('only words that the user typed are kept', () => {
  const messages = [1, 2, 3]
  expect(quotesOf({ messages, from: 1, words: 'make it a draft PR' })).toEqual(['make it a draft PR'])
  expect(quotesOf({ messages, from: 2, words: 'Always open drafts' })).toEqual(['as a draft please'])
})

test('sessions are counted from the messages, whatever the model holds', () => {
  expect(quotesOf({ messages: [1, 1, 2, 99, null], from: 1 })).toEqual([])
  const oneSession = DRAFTS.map((request) => ({ ...request, session: 's' }))
  expect(quotesOf({ messages: [1, 2, 3], from: 1 }, oneSession)).toEqual([])
  expect(readRecurring('Sure!', DRAFTS).ok).toBe(false)
})

test.each([
  [['Add a test please', 'add a test', 'ok, now add tests'], ['add a test']],
  [['초안 PR로 올려줘', '초안 PR로 올려줘!', '일단 초안 PR로 올려줘'], ['초안 PR로 올려줘']],
  [['add a test', 'add a test', 'add a button'], []],
  [Array(3).fill('commit and push to main'), []],
  [Array(3).fill('the tests are still failing'), []],
  [Array(3).fill('is the build green'), []],
  [Array(3).fill('look at ticket 12'), []],
])('without a model, %j gives %j', (replies, quotes) => {
  expect(plainlyRecurring(inSessions(...replies)).map(({ quote }) => quote)).toEqual(quotes)
})
