import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'
import { jsonLines, sessionRecords } from '../support/transcripts.ts'

function setUp({ onPath = true } = {}) {
  const product = createProduct()
  const folder = join(product.userHome, '.local', 'bin')
  if (onPath) product.env.PATH += delimiter + folder
  for (const host of ['claude', 'codex']) installFakeHost(product, host)
  return { product, folder, file: join(folder, 'otw') }
}

test('with no terminal, install asks nothing and prints the commands', async () => {
  const { product, file } = setUp()
  expect((await product.otw('install')).stdout).not.toContain('--seed')
  const history = join(product.userHome, '.claude', 'projects')
  mkdirSync(history, { recursive: true })
  writeFileSync(join(history, 'a.jsonl'), jsonLines(sessionRecords('claude', [{ type: 'Never use npm' }])))

  const { code, stdout } = await product.otw('install')
  expect(code).toBe(0)
  expect(stdout).toMatch(/cli\.cjs" install --path\n.*cli\.cjs" report --seed\n/)
  expect([existsSync(file), await product.json('list')]).toEqual([false, []])
})

describe.skipIf(process.platform === 'win32')('install --path', () => {
  test('gives a command that works, and that goes with the last host', async () => {
    const { product, file } = setUp()
    product.env.OTW_HOME = join(product.userHome, "it's 내 $folder")
    expect((await product.otw('install', '--path')).stdout).toContain(': otw doctor')
    expect(execFileSync(file, ['--version'], { env: product.env, encoding: 'utf8' }).trim()).toBe(
      manifest.version,
    )
    await product.otw('uninstall', '--host', 'codex')
    expect(existsSync(file)).toBe(true)
    expect((await product.otw('uninstall')).stdout).toContain(`Removed ${file}`)
    expect(existsSync(file)).toBe(false)
  })

  test('says so if the folder is not on the PATH', async () => {
    const { product, folder } = setUp({ onPath: false })
    expect((await product.otw('install', '--path')).stdout).toContain(`Add ${folder} to your PATH`)
  })

  test("leaves another program's otw alone", async () => {
    const { product, folder, file } = setUp({ onPath: false })
    mkdirSync(folder, { recursive: true })
    writeFileSync(file, 'theirs')
    expect(await product.otw('install', '--path')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('not written by otw'),
    })
    await product.otw('uninstall')
    expect(readFileSync(file, 'utf8')).toBe('theirs')
  })
})
