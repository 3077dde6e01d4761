import { reviewTurn } from '../../src/core/review/review-turn.ts'

export const folder = '/srv/shop'
export const edit = (path = 'src/cart.ts', outcome = 'ok') => ({
  action: {
    kind: 'edit',
    changes: [{ path: path.startsWith('/') ? path : `${folder}/${path}`, effect: 'write' }],
  },
  outcome,
  output: '',
})
export const run = (command, output = '', outcome = 'ok') => ({
  action: { kind: 'shell', command, dialect: 'posix' },
  outcome,
  output,
})
export const green = run('npm test', 'Tests: 12 passed, 12 total')
export const red = run('npm test 2>&1 | tail -5', 'Tests: 2 failed, 10 passed, 12 total')
const settings = { mode: 'evidence', checks: [] }
export const review = (message, steps, more = {}) =>
  reviewTurn({ message, steps, folder, request: more.request }, { ...settings, ...more }, more.required)
export const found = (...args) => review(...args).findings.map(({ id }) => id)
