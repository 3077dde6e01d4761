import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { aCorrection } from '../../../tests/support/records.ts'
import { createTestApp } from '../../../tests/support/test-app.ts'
import { forgettingOf } from '../../core/corrections/forgetting.ts'
import { UsageError } from '../../core/result.ts'
import { projectAt } from '../../store/project.ts'
import { inRequiredChecks } from '../forget/in-learned.ts'
import { addRequiredCheck, listRequiredChecks, removeRequiredCheck } from './required-checks.ts'

function setUp() {
  const { app, machine } = createTestApp()
  const folder = machine.project
  const file = join(app.dataDir, 'required-checks.json')
  mkdirSync(app.dataDir, { recursive: true })
  return {
    app,
    folder,
    file,
    add: (command, fields = {}) => addRequiredCheck(app, { command, folder, ...fields }),
    commands: () => listRequiredChecks(app).map(({ command }) => command),
    forget: (ids, project) =>
      inRequiredChecks(
        app,
        forgettingOf(
          ids.map((id) => aCorrection({ id, quote: id })),
          project,
        ),
      ).map(({ apply }) => apply()),
  }
}

describe('adding a required check', () => {
  test('makes it hold in its folder and below, and nowhere else', async () => {
    const { app, folder, add } = setUp()
    const check = await add(' npm test ', { paths: ['src'] })
    expect(check).toMatchObject({ command: 'npm test', folder, paths: ['src'] })
    expect(listRequiredChecks(app, join(folder, 'web'))).toEqual([check])
    expect(listRequiredChecks(app, `${folder}-old`)).toEqual([])
  })

  test('a second time only joins the corrections', async () => {
    const { app, add } = setUp()
    const first = await add('npm test', { corrections: ['a', 'b'] })
    await add('npm test', { corrections: ['b', 'c'] })
    expect(listRequiredChecks(app)).toEqual([{ ...first, corrections: ['a', 'b', 'c'] }])
  })

  test('writes nothing for a deploy', async () => {
    const { file, add } = setUp()
    await expect(add('npm run deploy')).rejects.toThrow(UsageError)
    expect(existsSync(file)).toBe(false)
  })

  test('stops at 100, where one that exists can still be added to', async () => {
    const { folder, file, add, commands } = setUp()
    const others = Array.from({ length: 99 }, (_, index) => ({ id: `r${index}`, command: 'make', folder }))
    writeFileSync(file, JSON.stringify({ checks: others }))
    await add('npm test')
    await expect(add('go test')).rejects.toThrow('remove one first')
    expect((await add('npm test', { corrections: ['a'] })).corrections).toEqual(['a'])
    expect(commands()).toHaveLength(100)
  })

  test('leaves a damaged file as it is, and names it', async () => {
    const { file, add } = setUp()
    writeFileSync(file, '{"checks": [')
    await expect(add('npm test')).rejects.toThrow(file)
    expect(readFileSync(file, 'utf8')).toBe('{"checks": [')
  })
})

describe('removing one', () => {
  test('returns it once, keeps the others, and takes the file with the last', async () => {
    const { app, file, add, commands } = setUp()
    const [npm, go] = [await add('npm test'), await add('go test')]
    expect(await removeRequiredCheck(app, npm.id)).toEqual(npm)
    expect(await removeRequiredCheck(app, npm.id)).toBeUndefined()
    expect(commands()).toEqual(['go test'])
    await removeRequiredCheck(app, go.id)
    expect(existsSync(file)).toBe(false)
  })

  test('keeps an entry that this version cannot read', async () => {
    const { app, file, add } = setUp()
    writeFileSync(file, JSON.stringify({ checks: [{ id: 'later', steps: [] }] }))
    await removeRequiredCheck(app, (await add('npm test')).id)
    expect(JSON.parse(readFileSync(file, 'utf8')).checks).toEqual([{ id: 'later', steps: [] }])
  })
})

describe('forgetting', () => {
  test('takes a check with all of its corrections, and spares one that has none', async () => {
    const { add, commands, forget } = setUp()
    await add('npm test', { corrections: ['a', 'b'] })
    await add('go test', { corrections: ['a', 'c'] })
    await add('make check')
    forget(['a', 'b'])
    expect(commands().sort()).toEqual(['go test', 'make check'])
  })

  test('takes it with the last of them when they go one at a time', async () => {
    const { app, add, commands, forget } = setUp()
    await add('npm test', { corrections: ['a', 'b'] })
    forget(['a'])
    expect(listRequiredChecks(app)).toMatchObject([{ corrections: ['b'] }])
    forget(['b'])
    expect(commands()).toEqual([])
  })

  test("takes all of a project's checks and no other's", async () => {
    const { folder, add, commands, forget } = setUp()
    await add('npm test')
    await add('go test', { folder: `${folder}-old` })
    forget([], projectAt(folder).key)
    expect(commands()).toEqual(['go test'])
  })
})
