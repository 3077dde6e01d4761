import { expect, test } from 'vitest'
import { contradict, coveringRule } from './coverage.ts'
import { readRemedy } from './remedy.ts'

const rule = (fields) => readRemedy({ kind: 'rule', ...fields }).value
const check = (command) => ({ kind: 'check', command })

test.each([
  [{ content: 'as any', path: '*.{ts,tsx}' }, { content: 'as any' }, true],
  [{ content: 'as any', path: '*.{ts,tsx}' }, { content: 'as any', path: '*.{ts,tsx}' }, true],
  [{ content: 'as any' }, { content: 'as any', path: '*.ts' }, false],
  [{ content: 'console.log(' }, { content: 'console.log' }, true],
  [{ content: 'as any', path: 'src/' }, { content: 'debugger', path: 'src/' }, false],
  [{ path: 'src/' }, { content: 'as any', path: 'src/' }, false],
])('%j beside %j is covered: %s', (proposed, inForce, covered) => {
  const policy = { builtIn: new Set(), own: [{ id: 'mine', ...inForce }] }
  expect(coveringRule(rule(proposed), policy, '/shop')).toBe(covered ? 'mine' : undefined)
})

test.each([
  [rule({ program: 'pnpm' }), check('pnpm test checkout'), true],
  [rule({ program: 'pnpm' }), rule({ program: 'npm', instead: 'pnpm' }), true],
  [rule({ program: 'pnpm', subcommand: 'publish' }), rule({ program: 'npm', instead: 'pnpm' }), false],
  [rule({ program: 'npm', instead: 'pnpm' }), check('pnpm test'), false],
  [rule({ content: 'logger' }), rule({ content: 'console.log', instead: 'logger' }), true],
  [rule({ program: 'logger' }), rule({ content: 'console.log', instead: 'logger' }), false],
])('%j contradicts %j: %s', (one, other, expected) => {
  expect([contradict(one, other, '/shop'), contradict(other, one, '/shop')]).toEqual([expected, expected])
})
