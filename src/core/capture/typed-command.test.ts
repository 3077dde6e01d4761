import { expect, test } from 'vitest'
import { readTypedCommand } from './typed-command.ts'

const read = (prompt) => readTypedCommand(prompt, { machineOpenings: [] })

test.each([
  ['/otw list', { verb: 'list', ids: [] }],
  ['/off-the-wall:otw Status', { verb: 'status', ids: [] }],
  ['$off-the-wall:otw pin ab12cd34', { verb: 'pin', ids: ['ab12cd34'] }],
  ['otw once', { verb: 'once', ids: [] }],
  ['otw apply ab12cd34, xyzwvtsr', { verb: 'apply', ids: ['ab12cd34', 'xyzwvtsr'] }],
  ['otw accept all', { verb: 'accept', ids: ['all'] }],
  ['otw allow', { verb: 'allow', code: undefined, wholeRule: false }],
  ['/otw allow ab12cd session', { verb: 'allow', code: 'ab12cd', wholeRule: true }],
  [
    '/remember --global --pin answer in Korean',
    { verb: 'remember', text: 'answer in Korean', global: true, pinned: true },
  ],
  ['/otw remember --force is\nnever fine', { verb: 'remember', text: '--force is\nnever fine' }],
])('%j is a command', (prompt, command) => {
  expect(read(prompt)).toEqual(command)
})

test.each(['/otw', '/otw lsit', '/otw pin a b', '/otw what is this?'])('%j asks for the usage', (prompt) => {
  expect(read(prompt)).toEqual({ verb: 'help', ids: [] })
})

test.each([
  'otw',
  'otw status is wrong',
  'otw list?',
  'otw pin it',
  'otw share this with the team',
  'otw apply the patch',
  'otw allow me to finish',
  'otw remembers too much',
  'otw home, finish the tests',
  'otw constructor',
  '/otwx list',
  'run otw list',
])('%j is a prompt', (prompt) => {
  expect(read(prompt)).toBeUndefined()
})
