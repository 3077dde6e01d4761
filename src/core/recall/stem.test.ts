import { expect, test } from 'vitest'
import { stemOf } from './stem.ts'

test.each([
  'commit commits committed committing',
  'query queries queried',
  'migrate migrations migrating',
  'cache caches cached caching',
  'name names named naming',
  'deploy deployed deployment',
  'optimize optimise optimization optimising',
  'delete deletion deleted',
  'class classes',
  'install installed installing',
])('one stem for %s', (forms) => expect(new Set(forms.split(' ').map(stemOf)).size).toBe(1))

test.each(['state stats', 'pipe pip', 'comment come', 'string str'])('two stems for %s', (words) =>
  expect(new Set(words.split(' ').map(stemOf)).size).toBe(2),
)
