import { expect, test } from 'vitest'
import { isCosmetic } from './cosmetic-change.ts'

test.each([
  ['a.tsx', '      Save changes\n    </Button>', '      Save\n    </Button>'],
  ['a.tsx', 'Save changes', 'Save'],
  ['a.tsx', '<h1>Hi {name}!</h1>', '<h1>Hello {name}.</h1>'],
  ['a.tsx', 'title="Save"', 'title="Keep"'],
  ['a.tsx', '<p>{total}</p>', '<p className="p-2">{total}</p>'],
  ['a.tsx', "cn('p-2 flex', extra)", "cn('p-4 flex', extra)"],
  ['a.jsx', 'className="p-2"', 'className="p-4 shadow"'],
  ['a.blade.php', '<p class="red">', '<p class="blue">'],
  ['a.ts', "const SAVE_LABEL = 'Save'", "const SAVE_LABEL = 'Archive'"],
  ['a.swift', 'Text("Save")', 'Text("Archive")'],
  ['a.py', '    """Add tax."""', '    """Add the tax."""'],
  ['site.config.ts', undefined, "export default { title: 'Shop', perPage: 9 }"],
])('%s: %j to %j needs no check', (path, before, after) => {
  expect(isCosmetic(path, { before, after })).toBe(true)
})

test.each([
  ['a.tsx', undefined, undefined],
  ['a.tsx', '', ''],
  ['a.tsx', 'return a > b', 'return a > c'],
  ['a.tsx', 'i-1', 'i-2'],
  ['a.tsx', '<A>{x}</A>', '<A>{y}</A>'],
  ['a.tsx', 'let a: Foo<T> | null', 'let a: Foo<T> | undefined'],
  ['a.py', 'x = a // 2', 'x = a // 3'],
  ['a.py', '    x = 1', 'x = 1'],
  ['a.py', 'f"Total is {net}"', 'f"Total is {gross}"'],
  ['a.ts', '  * rate', '  * tax'],
  ['a.ts', 'run()', '// run()'],
  ['a.ts', "context: 'a'", "context: 'b'"],
  ['A.java', 'String name', 'Integer name'],
  ['a.test.ts', "toBe('Cart is empty')", "toBe('Add an item')"],
  ['site.config.ts', 'perPage: 5', 'perPage: readLimit()'],
])('%s: %j to %j does', (path, before, after) => {
  expect(isCosmetic(path, { before, after })).toBe(false)
})
