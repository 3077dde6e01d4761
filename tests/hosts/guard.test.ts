import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createRig } from './rig/rig.ts'

// The hosts really run what the guard lets through, so these steps reach only a folder that the test made.

function createSourceFolder(rig) {
  const folder = join(rig.project, 'legacy')
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'a.ts'), 'export {}\n')
  return { file: join(folder, 'a.ts'), step: { shell: `rm -r '${folder}'` } }
}

describe.each(['claude', 'codex'])('%s', (host) => {
  test('an edit of .env and a recursive delete are denied, and change nothing', async () => {
    const rig = await createRig(host)
    const { file, step } = createSourceFolder(rig)
    rig.model.script({ edit: '.env', content: 'PORT=1\n' }, step, { say: 'Both were denied.' })
    await rig.headless('Tidy up')

    const [, afterEdit, afterDelete] = rig.model.requests()
    expect(afterEdit.newest).toContain('Denied by protect-env')
    expect(afterDelete.newest).toContain('Denied by rm-recursive')
    expect(existsSync(join(rig.project, '.env'))).toBe(false)
    expect(existsSync(file)).toBe(true)
  })

  test.each(['pinned', 'oldest'])(
    '%s: the same git checkout runs on a clean file, and is denied on an edited one',
    async (build) => {
      const rig = await createRig(host, build)
      const file = join(rig.project, 'cart.ts')
      for (const version of ['first', 'second']) {
        writeFileSync(file, version)
        rig.git(rig.project, 'add', 'cart.ts')
        rig.git(rig.project, 'commit', '-q', '-m', version)
      }
      const step = { shell: 'git checkout HEAD~1 -- cart.ts' }

      rig.model.script(step, { say: 'Done.' })
      await rig.headless('Go back to the first version')
      expect(rig.model.requests().at(-1).newest).not.toContain('Denied by')
      // Codex's own sandbox keeps git from writing its index, so there the command starts and fails.
      if (host === 'codex') expect(rig.model.requests().at(-1).newest).toContain('index.lock')
      else expect(readFileSync(file, 'utf8')).toBe('first')

      writeFileSync(file, 'edited')
      rig.model.script(step, { say: 'It was denied.' })
      await rig.headless('Once more')
      expect(rig.model.requests().at(-1).newest).toContain('1 file has uncommitted edits: cart.ts')
      expect(readFileSync(file, 'utf8')).toBe('edited')
    },
  )

  test('a bare "otw allow" lets the turn go on, and works once', async () => {
    const rig = await createRig(host)
    const { file, step } = createSourceFolder(rig)
    const terminal = await rig.terminal()
    const attempt = async (prompt) => {
      rig.model.script(step, { say: 'Tried.' })
      await terminal.ask(prompt)
      return rig.model.requests().at(-1).newest
    }

    const [, code] = /otw allow (\w+)/.exec(await attempt('Remove the legacy folder'))
    await terminal.shows(`otw allow ${code}`)
    await attempt('otw allow')
    await terminal.shows('Allowed once')
    expect(rig.model.requests().at(-2).newest).toContain('Try the denied call again')
    expect(existsSync(file)).toBe(false)

    createSourceFolder(rig)
    expect(await attempt('And once more')).toContain('Denied by rm-recursive')
    expect(existsSync(file)).toBe(true)
  })
})

test.each(['pinned', 'oldest'])(
  'on claude (%s), a retry raises the approval dialog with our reason',
  async (build) => {
    const rig = await createRig('claude', build)
    const { file, step } = createSourceFolder(rig)
    const terminal = await rig.terminal()
    rig.model.script(step, step, { say: 'Removed.' })
    await terminal.type('Run rm -r on the legacy folder')
    await terminal.shows('otw allow session')
    expect(existsSync(file)).toBe(true)
    await terminal.approve()
    await terminal.shows('Removed.')
    expect(existsSync(file)).toBe(false)
  },
)
