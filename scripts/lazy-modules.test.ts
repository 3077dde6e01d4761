import { expect, test } from 'vitest'
import { withLazyModules } from './lazy-modules.ts'

const BUNDLE = `
var helper = (text) => text.toUpperCase();
// node_modules/parser/a.js
var table = [];
table[0] = 'parsed';
// node_modules/parser/b.js
var Parser = class { read() { return table[0] } };
// src/rare.ts
var rare = ran.push('rare');
// src/common.ts
var [first, { second = 2 }] = [ran.push('common'), {}];
function common() { return helper(new Parser().read()) }
// src/main.ts
out.common = () => ({ first, second, rare: common(), again: out.rare.name && common() });
out.rare = function used() { return rare };
`

test('a module runs once, when one of its names is first used, and gives the same results', () => {
  const [ran, out] = [[], {}]
  new Function('ran', 'out', withLazyModules(BUNDLE, 'src/main.ts'))(ran, out)
  expect(ran).toEqual([])
  expect(out.common()).toEqual({ first: 1, second: 2, rare: 'PARSED', again: 'PARSED' })
  expect(ran).toEqual(['common'])
  expect([out.rare(), out.rare()]).toEqual([2, 2])
})
