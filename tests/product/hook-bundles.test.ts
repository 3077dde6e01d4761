import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, inject, test } from 'vitest'

/** A hook pays for every byte and built-in at each start. Raise a bound only with `npm run bench` in hand. */
const KILOBYTES = {
  'session-start': 140,
  'user-prompt-submit': 150,
  'pre-tool-use': 60,
  stop: 100,
  'subagent-start': 130,
}

const fromPlugin = (...path) => readFileSync(join(inject('packageRoot'), 'plugin', ...path), 'utf8')

describe.each(Object.entries(KILOBYTES))('the %s bundle', (name, kilobytes) => {
  test(`stays under ${kilobytes} KB`, () => {
    expect(Buffer.byteLength(fromPlugin('dist', `hook-${name}.cjs`)) / 1024).toBeLessThan(kilobytes)
  })

  test('starts from a small launcher that adds only vm', () => {
    const launcher = fromPlugin('dist', `${name}.cjs`)
    expect(Buffer.byteLength(launcher) / 1024).toBeLessThan(12)
    for (const [module] of launcher.matchAll(/node:\w+/g)) expect(module).toMatch(/^node:(?:fs|path|os|vm)$/)
  })

  test('loads only fs and path at once, and child_process and os on demand', () => {
    // esbuild writes an `import()` as `() => interop(require(...))`.
    const code = fromPlugin('dist', `hook-${name}.cjs`).replace(/\\?\n/g, '')
    const imports = [...code.matchAll(/(=>[\w$]+\()?\brequire\("([^."][^"]*)"\)/g)]
    const atOnce = imports.filter(([, onDemand, module]) => !onDemand && module !== 'node:os')
    expect(new Set(atOnce.map(([, , module]) => module))).toEqual(new Set(['node:fs', 'node:path']))
    for (const [, , module] of imports) expect(module).toMatch(/^node:(?:fs|path|child_process|os)$/)
  })
})

test.each([
  ['hooks.json', 'claude'],
  ['codex.json', 'codex'],
])("%s runs each event's own bundle, and names the host", (file, host) => {
  const { hooks } = JSON.parse(fromPlugin('hooks', file))
  const bundles = Object.keys(hooks).map((event) => event.replace(/\B[A-Z]/g, '-$&').toLowerCase())
  expect(bundles).toEqual(Object.keys(KILOBYTES))
  const handlers = Object.values(hooks).map(([group]) => group.hooks[0])
  const commands = handlers.map(({ command, args = [] }) => [command, ...args].join(' '))
  expect(commands).toEqual(bundles.map((name) => expect.stringMatching(`/dist/${name}\\.cjs"? ${host}$`)))
})
