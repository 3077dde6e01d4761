import { mkdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'

const RULE = 'always use yarn here, never npm'
const FINDS = { corrections: [{ matching: 'yarn', labels: { kind: 'preference', cues: ['package'] } }] }
const posix = test.skipIf(process.platform === 'win32')

async function listAfter(product, session, text = RULE, fields = {}) {
  await session.prompt(text, fields)
  await product.settle()
  return product.json('list')
}

describe('with no claude on the PATH, the judge is', () => {
  function hiddenIn(product, ...path) {
    const fake = installFakeHost(product, 'claude', FINDS)
    const folder = join(product.userHome, ...path)
    mkdirSync(folder, { recursive: true })
    renameSync(join(product.bin, 'claude'), join(folder, 'claude'))
    return { fake, file: join(folder, 'claude') }
  }

  posix('the executable that runs the session', async () => {
    const product = createProduct()
    const { fake, file } = hiddenIn(product, 'app')
    const session = product.session({ env: { CLAUDE_CODE_EXECPATH: file } })
    expect(await listAfter(product, session)).toMatchObject([{ quote: RULE, cues: ['package'] }])
    expect(fake.calls()).toHaveLength(1)
  })

  posix('the one in the editor extension', async () => {
    const product = createProduct()
    hiddenIn(product, '.vscode/extensions/anthropic.claude-code-2.1.9-linux-x64/resources/native-binary')
    expect(await listAfter(product, product.session())).toMatchObject([{ cues: ['package'] }])
  })
})

test.each(['claude', 'codex'])(
  'on %s, the session’s model judges where ours does not exist',
  async (host) => {
    const product = createProduct()
    const fake = installFakeHost(product, host, { ...FINDS, onlyModel: 'acme-large' })
    const session = product.session({ host })
    await session.hook('SessionStart', { source: 'startup', model: 'acme-large' })
    expect(await listAfter(product, session)).toMatchObject([{ cues: ['package'] }])

    const before = fake.calls().length
    await listAfter(product, session, 'and yarn for the scripts too, not npx')
    expect(fake.calls().slice(before)).toHaveLength(1)
    expect((await product.otw('status')).stdout).toContain('acme-large')
  },
)

test('the advice for a refused login fits the provider', async () => {
  const product = createProduct()
  installFakeHost(product, 'claude', { failure: 'logged-out' })
  Object.assign(product.env, { CLAUDE_CODE_USE_BEDROCK: '1' })
  const { stdout } = await product.otw('doctor', '--judge')
  expect(stdout).toContain('AWS credentials')
  expect(stdout).not.toContain('/login')
})

describe('while no judge can be had', () => {
  async function guessed() {
    const product = createProduct()
    const fake = installFakeHost(product, 'claude', { failure: 'logged-out' })
    const session = product.session()
    await listAfter(product, session, 'the totals look a bit off to me')
    const [guess, ...more] = await listAfter(product, session)
    expect({ guess, more }).toMatchObject({ guess: { quote: RULE, judge: 'offline' }, more: [] })
    async function judgeWith(script) {
      fake.script(script)
      await product.otw('doctor', '--judge')
      await product.settle()
      return product.json('list')
    }
    return { product, session, guess, judgeWith }
  }

  test('a plain rule is saved at once as a guess, and gets its labels later', async () => {
    const { product, session, guess, judgeWith } = await guessed()
    expect((await session.prompt('go on')).notice).toContain('guess')
    expect((await product.session().start()).context).toContain(RULE)
    const judged = await judgeWith(FINDS)
    expect(judged).toMatchObject([{ id: guess.id, cues: ['package'] }])
    expect(judged[0].judge).toBeUndefined()
  })

  test('a wrong guess goes when the judge is back', async () => {
    const { judgeWith } = await guessed()
    expect(await judgeWith({})).toEqual([])
  })
})
