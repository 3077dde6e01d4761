import { expect, test } from 'vitest'
import { changesInPatch } from './action.ts'

test('a patch gives each file with the lines that it removes and adds', () => {
  const patch = [
    '*** Begin Patch',
    '*** Add File: new.ts',
    '+one',
    '*** Update File: old.ts',
    '*** Move to: moved.ts',
    '@@',
    ' kept',
    '-gone',
    '+come',
    '*** Delete File: dead.ts',
    '*** End Patch',
  ].join('\n')
  expect(changesInPatch(patch)).toEqual([
    { path: 'new.ts', effect: 'write', after: 'one' },
    { path: 'old.ts', effect: 'delete' },
    { path: 'moved.ts', effect: 'write', before: 'gone', after: 'come' },
    { path: 'dead.ts', effect: 'delete' },
  ])
})
