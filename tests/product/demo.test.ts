import { existsSync, readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { DEMO_COMMANDS, denialInProject, FILES } from '../../src/web/demo/project.ts'
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'
import { createRepository } from '../support/repository.ts'

test('the demo shows the whole loop, calls no model and leaves nothing behind', async () => {
  const product = createProduct()
  const claude = installFakeHost(product, 'claude')
  const { scenes } = await product.json('demo')
  const [capture, recall, guard, review, improve] = scenes.map(({ lines }) =>
    lines.filter(({ from }) => from.startsWith('to ')).map(({ text }) => text),
  )

  expect(capture.filter((text) => text.includes('otw forget'))).toHaveLength(2)
  expect(recall).toEqual([
    expect.stringMatching(/^\[off-the-wall\].*earlier sessions.*never npm.*슬래시 쓰지 마/s),
    expect.stringMatching(/^\[off-the-wall\].*may apply.*never npm/s),
    '(nothing)',
  ])
  expect(guard).toEqual([expect.stringContaining('otw allow')])
  expect(review).toEqual([expect.stringContaining('cart.ts')])
  expect(improve.at(-1)).toMatch(/never npm.*otw allow/s)

  expect(claude.calls()).toEqual([])
  expect([existsSync(product.home), readdirSync(product.env.TMPDIR)]).toEqual([false, []])
})

// The commands are only text for the guard. None is ever run.
test("the browser demo's guard answers as the command line does in the same project", async () => {
  const product = createProduct()
  const inState = (...states) =>
    Object.fromEntries(
      Object.entries(FILES).flatMap(([name, { state, text = '' }]) =>
        states.includes(state) ? [[name, text]] : [],
      ),
    )
  const { write } = createRepository(product, inState('committed', 'edited'))
  write(inState('new', 'ignored'))
  write(Object.fromEntries(Object.keys(inState('edited')).map((name) => [name, 'edited\n'])))
  const verbs = [
    'rm',
    'rm -rf',
    'git restore',
    'git checkout HEAD --',
    'git clean -fd',
    'git clean -fdx',
    'echo x >',
  ]
  const targets = [
    '.',
    '*',
    'src',
    'src/*.ts',
    '"*.md"',
    'notes.md',
    '.env*',
    'pnpm-lock.yaml',
    'node_modules',
  ]
  const commands = [
    ...DEMO_COMMANDS,
    ...verbs.flatMap((verb) => targets.map((target) => `${verb} ${target}`)),
    ...[
      'git reset --hard',
      'git reset --hard HEAD~1',
      'cd src && git clean -f',
      'git branch -D main',
      'rm -rf .git',
      'git -C nowhere reset --hard',
    ],
  ]
  const inTerminal = {}
  const inDemo = {}
  for (const command of commands) {
    const { reason } = JSON.parse((await product.otw('guard', 'check', '--json', '--', command)).stdout)
    inTerminal[command] = reason
    inDemo[command] = denialInProject(command)?.reason
  }
  expect(inDemo).toEqual(inTerminal)
  expect(inDemo).toMatchObject({
    'rm *': expect.stringContaining('not in git'),
    'cp .env.example .env': undefined,
  })
})
