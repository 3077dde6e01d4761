import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { openApp } from '../../src/app/app.ts'
import { forget } from '../../src/app/forget/forget.ts'
import { partsOfCorrections } from '../../src/app/undo/parts.ts'
import { createRemovals } from '../../src/app/undo/removals.ts'
import { DAY } from '../../src/core/time.ts'
import { fakeClone, installGit, textBelow } from '../support/machines.ts'
import { createProduct } from '../support/product.ts'

const WORDS = 'use pnpm, never npm, you zebrafish'

function machine(folderName) {
  const product = createProduct()
  product.write('config.json', { judge: { mode: 'offline' } })
  const folder = fakeClone(join(product.userHome, folderName))
  const read = (name) => readFileSync(join(product.home, name), 'utf8')
  /** Also waits for the sync that the command has started in the background. */
  async function run(...args) {
    const result = await product.json(...args)
    await product.settle()
    return result
  }
  return {
    ...product,
    folder,
    read,
    run,
    add: (quote, ...options) => run('add', quote, '--cwd', folder, ...options),
    sync: (...args) => run('sync', ...args),
    list: () => product.json('list', '--cwd', folder),
    quotes: async () => (await product.json('list', '--all')).map(({ quote }) => quote).sort(),
    npm: async () => (await product.session({ folder }).tool('Bash', { command: 'npm install' })).block,
    learnFrom(id) {
      const rule = { id: 'learned-npm', program: 'npm', message: 'Use pnpm.', folder, corrections: [id] }
      product.write('config.json', { judge: { mode: 'offline' }, guard: { rules: [rule] } })
      const check = { id: 'c1', command: 'pnpm test', folder, paths: [], corrections: [id] }
      product.write('required-checks.json', { checks: [check] })
    },
  }
}

/** A laptop and a desktop, each with its clone in another place, and a target that neither uses yet. */
function twoMachines(kind = 'folder') {
  const [laptop, desktop] = [machine('shop-clone'), machine('쇼핑 몰')]
  const target = join(laptop.root, kind === 'git' ? 'sync.git' : 'cloud')
  const git = kind === 'git' ? [laptop, desktop].map((each) => installGit(each))[0] : undefined
  git?.(laptop.root, 'init', '-q', '--bare', target)
  return {
    laptop,
    desktop,
    target,
    git,
    inTarget: () => (git ? git(target, 'log', '--all', '--patch') : textBelow(target)),
    snapshotOf: (each) => join(target, 'otw-sync', `${JSON.parse(each.read('sync.json')).machine}.jsonl`),
    async connect() {
      for (const each of [laptop, desktop]) await each.sync(target, '--yes')
      await laptop.sync()
    },
  }
}

describe.each(['folder', 'git'])('through a %s', (kind) => {
  test('the first run says what would go, and sends nothing unasked', async () => {
    const { laptop, target, git } = twoMachines(kind)
    await laptop.add(WORDS)
    const { code, stdout } = await laptop.otw('sync', target)
    expect(code).toBe(0)
    for (const part of ['1 correction', 'not encrypted', '--yes']) expect(stdout).toContain(part)
    expect(git ? git(target, 'for-each-ref') : existsSync(target)).toBeFalsy()
    expect(await laptop.otw('sync')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('does not sync'),
    })
  })

  test('corrections, edits, rules and checks reach the other clone, and forgetting leaves no words', async () => {
    const { laptop, desktop, connect, inTarget, git, target } = twoMachines(kind)
    const { id } = await laptop.add(WORDS, '--cues', 'install')
    laptop.learnFrom(id)
    await connect()
    expect(await desktop.list()).toMatchObject([
      { id, quote: WORDS, cues: ['install'], folder: desktop.folder },
    ])
    expect(await desktop.npm()).toContain(WORDS)
    expect(JSON.parse(desktop.read('required-checks.json')).checks).toMatchObject([
      { folder: desktop.folder },
    ])
    expect(inTarget()).toContain(WORDS)
    expect(inTarget()).not.toContain(laptop.userHome)

    // Nobody asks the desktop to sync.
    await desktop.run('edit', id, '--pin')
    expect((await laptop.sync()).received.corrections).toEqual({ added: 0, changed: 1, deleted: 0 })
    expect(await laptop.list()).toMatchObject([{ pinned: true }])

    await laptop.run('forget', id, '--yes')
    await desktop.sync()
    expect(inTarget()).not.toContain('zebrafish')
    for (const each of [laptop, desktop]) expect(each.filesHolding('zebrafish')).toEqual([])
    expect(existsSync(join(desktop.home, 'required-checks.json'))).toBe(false)
    if (git) expect(git(target, 'rev-list', '--all', '--count').trim()).toBe('2')

    await laptop.run('improve', '--remove', 'learned-npm')
    await desktop.sync()
    expect(await desktop.npm()).toBe('')
  })

  test('a target that is away deletes nothing, is named, and gets the changes later', async () => {
    const { laptop, desktop, target, connect } = twoMachines(kind)
    const { id } = await laptop.add(WORDS)
    await connect()
    renameSync(target, `${target}.away`)
    if (kind === 'folder') mkdirSync(target)
    await laptop.add('dates with dots')
    await laptop.run('forget', id, '--yes')
    expect(laptop.filesHolding('zebrafish')).toEqual([])
    expect(await desktop.otw('sync')).toMatchObject({ code: 1, stderr: expect.stringContaining(target) })
    expect(await desktop.quotes()).toEqual([WORDS])
    expect((await laptop.session().start()).notice).toBe('')

    if (kind === 'folder') expect(readdirSync(target)).toEqual([])
    rmSync(target, { recursive: true, force: true })
    renameSync(`${target}.away`, target)
    for (const each of [laptop, desktop]) await each.sync()
    expect(await desktop.quotes()).toEqual(['dates with dots'])
    expect((await desktop.json('status')).sync.trouble).toBeUndefined()
  })

  test('status shows the machines, one can be dropped, and another can stop', async () => {
    const { laptop, desktop, connect, inTarget } = twoMachines(kind)
    await connect()
    await desktop.add('dates with dots')
    const { machines } = (await laptop.json('status')).sync
    expect(machines).toMatchObject([{ isThis: true }, { isThis: false, heardAt: expect.any(Number) }])
    expect((await laptop.otw('status')).stdout).toContain('last heard from just now')

    await desktop.sync('--stop')
    await desktop.add(WORDS)
    expect(inTarget()).not.toContain(WORDS)
    expect(await laptop.sync('--drop', machines[1].id)).toMatchObject({ dropped: false })
    expect(await laptop.sync('--drop', machines[1].id, '--yes')).toMatchObject({ dropped: true })
    expect((await laptop.sync()).machines).toHaveLength(1)
    expect(await laptop.quotes()).toEqual(['dates with dots'])
  })
})

test('a branch that the server will not delete is emptied', async () => {
  const { laptop, desktop, connect, git, target } = twoMachines('git')
  await desktop.add(WORDS)
  await connect()
  const { id } = (await laptop.sync()).machines[1]
  git(target, 'symbolic-ref', 'HEAD', `refs/heads/otw-sync/${id}`)
  await laptop.sync('--drop', id, '--yes')
  expect(git(target, 'log', '--patch', 'HEAD')).not.toContain(WORDS)
  expect((await laptop.sync()).machines).toHaveLength(1)
})

test("git is given no way to ask, and none of the user's hooks or signing", async () => {
  const { laptop, target, git } = twoMachines('git')
  const log = join(laptop.root, 'asked')
  const script = (name, text) => {
    writeFileSync(join(laptop.bin, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 })
    return join(laptop.bin, name)
  }
  script('pre-push', 'exit 1')
  for (const [key, value] of [
    ['core.hooksPath', laptop.bin],
    ['commit.gpgSign', 'true'],
    ['push.gpgSign', 'true'],
    [
      'core.sshCommand',
      script(
        'fake-ssh',
        `echo "$GIT_TERMINAL_PROMPT $SSH_ASKPASS_REQUIRE [$GIT_ASKPASS]" > ${log}; exit 255`,
      ),
    ],
  ])
    git(laptop.root, 'config', '--global', key, value)
  expect(await laptop.otw('sync', 'git@git.invalid:me/otw.git', '--yes')).toMatchObject({ code: 1 })
  expect(readFileSync(log, 'utf8')).toBe('0 never []\n')
  expect((await laptop.json('status')).sync).toBeUndefined()
  expect(await laptop.sync(target, '--yes')).toMatchObject({ synced: true, sent: true })
})

test.each([
  ['empty', () => '', 'is empty'],
  ['cut in a line', (text) => text.slice(0, -20), 'half written'],
  ['cut between lines', (text) => `${text.split('\n').slice(0, 2).join('\n')}\n`, 'half written'],
  ['damaged', (text) => text.replace('zebrafish', 'zebrafosh'), 'damaged'],
  ['of a newer format', (text) => text.replace('"v":1', '"v":2'), 'newer format'],
])('a snapshot that is %s deletes nothing and is named', async (_, spoil, cause) => {
  const { laptop, desktop, connect, snapshotOf } = twoMachines()
  await laptop.add(WORDS)
  await laptop.add('dates with dots')
  await connect()
  const file = snapshotOf(laptop)
  writeFileSync(file, spoil(readFileSync(file, 'utf8')))
  const { stderr } = await desktop.otw('sync')
  for (const part of [file, cause]) expect(stderr).toContain(part)
  expect(await desktop.quotes()).toEqual(['dates with dots', WORDS])
  expect((await laptop.sync()).problems).toEqual([expect.stringContaining('written again')])
  expect((await desktop.sync()).problems).toEqual([])
})

test('a snapshot whose line ends and encoding were changed on the way is read', async () => {
  const { laptop, desktop, target, snapshotOf } = twoMachines()
  await laptop.add('날짜는 점으로')
  await laptop.sync(target, '--yes')
  const text = readFileSync(snapshotOf(laptop), 'utf8')
  writeFileSync(snapshotOf(laptop), `\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')
  await desktop.sync(target, '--yes')
  expect(await desktop.quotes()).toEqual(['날짜는 점으로'])
})

test('a session starts a sync at most every few minutes, and a lasting failure gets one notice', async () => {
  const { laptop, desktop, connect, target } = twoMachines()
  await connect()
  await laptop.add(WORDS)
  async function startSession(change = {}) {
    const state = JSON.parse(desktop.read('sync.json'))
    desktop.write('sync.json', {
      ...state,
      tried: { ...state.tried, ...change.tried },
      trouble: change.trouble,
    })
    const { notice } = await desktop.session({ folder: desktop.folder }).start()
    await desktop.settle()
    return notice
  }
  await startSession()
  expect(await desktop.quotes()).toEqual([])
  await startSession({ tried: { at: Date.now() - DAY } })
  expect(await desktop.quotes()).toEqual([WORDS])

  rmSync(target, { recursive: true })
  const trouble = { since: Date.now() - 2 * DAY, reason: 'the disk is away' }
  expect(await startSession({ trouble })).toContain('the disk is away')
  expect(await startSession({ trouble })).toBe('')
})

test('a clone that is made later gets its corrections, rules and checks at the first session', async () => {
  const { laptop, desktop, target } = twoMachines()
  rmSync(desktop.folder, { recursive: true })
  mkdirSync(join(laptop.folder, 'api'))
  const { id } = await laptop.run('add', WORDS, '--cwd', join(laptop.folder, 'api'))
  laptop.learnFrom(id)
  await laptop.sync(target, '--yes')
  expect((await desktop.sync(target, '--yes')).advice.join()).toContain('git.example/acme/shop')

  const folder = fakeClone(join(desktop.root, 'far', 'away'), 'https://git.example/acme/shop')
  await desktop.session({ folder }).start()
  await desktop.settle()
  const session = desktop.session({ folder })
  expect((await session.start()).context).toContain(WORDS)
  expect((await session.tool('Bash', { command: 'npm install' })).block).toContain('learned-npm')
  expect((await desktop.sync()).unattached).toEqual([])
})

test('a project with no remote is kept, says how to attach it, and then syncs both ways', async () => {
  const { laptop, desktop, connect } = twoMachines()
  await laptop.run('add', WORDS)
  await connect()
  const { unattached, advice } = await desktop.sync()
  expect(advice.join()).toContain(`move "${unattached[0].project}"`)
  const notes = join(desktop.userHome, 'notes')
  mkdirSync(notes)
  expect((await desktop.otw('move', unattached[0].project, notes)).stdout).toContain('Attached 1 record')
  await desktop.run('add', 'dates with dots', '--cwd', notes)
  await laptop.sync()
  expect(await desktop.json('list', '--cwd', notes)).toHaveLength(2)
  expect(await laptop.json('list')).toHaveLength(2)
})

test('a built-in rule that was learned is switched on and off on both', async () => {
  const { laptop, desktop, connect } = twoMachines()
  const { id } = await laptop.add('never start the dev server')
  const proposal = {
    folder: laptop.folder,
    remedy: { kind: 'built-in', id: 'dev-server' },
    corrections: [id],
  }
  laptop.write('improvements.json', { switchedOn: [proposal] })
  await laptop.otw('guard', 'enable', 'dev-server')
  await connect()
  const devServer = async () => (await desktop.session().tool('Bash', { command: 'npm run dev' })).block
  expect(await devServer()).toContain('never start the dev server')
  await laptop.run('improve', '--remove', (await laptop.json('improve', '--list')).learned[0].id)
  await desktop.sync()
  expect(await devServer()).toBe('')
})

test('ignored folders, settings and secrets stay here, and ignoring a folder deletes nothing elsewhere', async () => {
  const { laptop, desktop, connect, inTarget, snapshotOf } = twoMachines()
  const secret = `ghp_${'a1B2'.repeat(9)}`
  await laptop.run('add', 'the private project is for Acme')
  const { id } = await laptop.add(WORDS)
  laptop.write(
    'corrections.jsonl',
    laptop.read('corrections.jsonl').replace('zebrafish', `zebrafish ${secret}`),
  )
  const settings = { ignore: [laptop.project], guard: { rules: [{ program: 'handwritten' }] } }
  laptop.write('config.json', settings)
  await connect()
  for (const part of ['Acme', 'handwritten', secret]) expect(inTarget()).not.toContain(part)
  expect(laptop.read('corrections.jsonl')).toContain(secret)
  expect(JSON.parse(laptop.read('config.json'))).toEqual(settings)

  laptop.write('config.json', { ignore: [laptop.project, laptop.folder] })
  await laptop.run('edit', id, '--quote', 'a later thought')
  await desktop.sync()
  expect(readFileSync(snapshotOf(laptop), 'utf8')).not.toMatch(/zebrafish|later thought/)
  expect(await desktop.quotes()).toEqual([expect.stringContaining('zebrafish')])
})

describe('forgetting', () => {
  async function synced() {
    const pair = twoMachines()
    const { id } = await pair.laptop.add(WORDS)
    await pair.laptop.add('dates with dots')
    pair.laptop.learnFrom(id)
    await pair.connect()
    return { ...pair, id }
  }

  test.each([
    ['forget --all --yes', (laptop) => laptop.run('forget', '--all', '--yes')],
    [
      'a version that knows nothing of sync',
      async (laptop) => {
        for (const name of ['corrections.jsonl', 'required-checks.json']) rmSync(join(laptop.home, name))
      },
    ],
  ])('everything through %s clears this machine only, until the user asks for it back', async (_, clear) => {
    const { laptop, desktop, id } = await synced()
    expect((await laptop.otw('forget', '--all')).stdout).toContain('every machine?')
    await clear(laptop)
    await laptop.add('said afterwards')
    await desktop.run('edit', id, '--pin')
    for (const each of [laptop, desktop]) await each.sync()
    expect(await laptop.quotes()).toEqual(['said afterwards'])
    expect(laptop.filesHolding('zebrafish')).toEqual([])
    expect(await desktop.quotes()).toEqual(['dates with dots', 'said afterwards', WORDS])
    expect(await desktop.npm()).toContain(WORDS)
    expect(desktop.read('required-checks.json')).toContain('pnpm test')

    await laptop.sync('--restore')
    expect(await laptop.quotes()).toEqual(await desktop.quotes())
    expect(await laptop.npm()).toContain(WORDS)
  })

  test('everything --everywhere also takes what this machine had not fetched, or had cleared', async () => {
    const { laptop, desktop, inTarget } = await synced()
    await laptop.run('forget', '--all', '--yes')
    await desktop.add('one more zebrafish')
    await laptop.run('forget', '--all', '--everywhere', '--yes')
    await desktop.sync()
    expect(await desktop.quotes()).toEqual([])
    expect(inTarget()).not.toContain('zebrafish')
  })

  test('a record that is put back with its old id is a newer add', async () => {
    const { laptop, desktop, id } = await synced()
    const before = laptop.read('corrections.jsonl')
    await laptop.run('forget', id, '--yes')
    await desktop.sync()
    laptop.write('corrections.jsonl', before)
    for (const each of [laptop, desktop, laptop]) await each.sync()
    for (const each of [laptop, desktop]) expect(await each.quotes()).toContain(WORDS)
  })

  test("the page's undo brings the record back on both, with its rule's quote and its check", async () => {
    const { laptop, desktop, id } = await synced()
    const jobs = []
    const app = openApp(laptop.env, laptop.root, (_, job) => jobs.push(job))
    const removals = createRemovals()
    const describe = () => ({ action: 'forgot', text: '', count: 1 })
    const { removal } = await removals.track(
      app,
      partsOfCorrections([id]),
      () => forget(app, { ids: [id] }),
      describe,
    )
    for (const each of [laptop, desktop]) await each.sync()
    expect(await desktop.npm()).not.toContain(WORDS)
    await removals.undo(app, removal.step)
    expect(jobs).toEqual(['worker', 'worker'])
    for (const each of [laptop, desktop]) await each.sync()
    expect(await desktop.npm()).toContain(WORDS)
    expect(desktop.read('required-checks.json')).toContain('pnpm test')
  })

  test('a record that is put back in an ignored folder stays, and still does not leave', async () => {
    const { laptop, id, snapshotOf } = await synced()
    laptop.write('config.json', { ignore: [laptop.folder] })
    const before = laptop.read('corrections.jsonl')
    await laptop.run('forget', id, '--yes')
    laptop.write('corrections.jsonl', before)
    await laptop.sync()
    expect(await laptop.quotes()).toContain(WORDS)
    expect(readFileSync(snapshotOf(laptop), 'utf8')).not.toContain(WORDS)
  })

  test('an old copy on another machine brings back nothing that was forgotten, before or since', async () => {
    const { laptop, desktop, target } = twoMachines()
    const ids = [(await laptop.add(WORDS)).id, (await laptop.add('dates with dots')).id]
    const file = join(desktop.root, 'export.jsonl')
    await laptop.otw('export', file)
    await desktop.run('import', file)
    await laptop.run('forget', ids[0], '--yes')
    await laptop.sync(target, '--yes')
    await laptop.run('forget', ids[1], '--yes')
    await desktop.sync(target, '--yes')
    expect(await laptop.sync()).toMatchObject({ withheld: 1 })
    expect(await laptop.quotes()).toEqual([])
    expect(await desktop.quotes()).toEqual([WORDS])

    const third = machine('third')
    await third.sync(target, '--yes')
    expect(await third.json('import', file)).toMatchObject({ added: 0, forgotten: 1 })
  })

  test('a line that is edited or deleted by hand travels, and a damaged store deletes nothing', async () => {
    const { laptop, desktop } = await synced()
    const whole = laptop.read('corrections.jsonl')
    laptop.write('corrections.jsonl', whole.slice(0, 100))
    rmSync(join(laptop.home, 'config.json'))
    for (const each of [laptop, desktop]) await each.sync()
    for (const each of [laptop, desktop]) {
      expect(await each.quotes()).toEqual(['dates with dots', WORDS])
      expect(await each.npm()).toContain('learned-npm')
    }
    laptop.write(
      'corrections.jsonl',
      whole.split('\n')[1].replace('dots', 'dashes').replace('{', '{"mine":1,'),
    )
    for (const each of [laptop, desktop]) await each.sync()
    expect(await desktop.quotes()).toEqual(['dates with dashes'])
    expect(desktop.read('corrections.jsonl')).toContain('"mine":1')
  })
})

test('a copy of the data folder becomes a machine of its own', async () => {
  const { laptop, desktop, target } = twoMachines()
  await laptop.sync(target, '--yes')
  cpSync(laptop.home, desktop.home, { recursive: true })
  await laptop.add(WORDS)
  await desktop.add('dates with dots')
  expect((await laptop.sync()).machines).toHaveLength(2)
  for (const each of [laptop, desktop]) expect(await each.quotes()).toEqual(['dates with dots', WORDS])
})

test('invalid settings stop a sync, and a lost ledger is made again', async () => {
  const { laptop, desktop, connect } = twoMachines()
  laptop.learnFrom((await laptop.add(WORDS)).id)
  await connect()
  const settings = laptop.read('config.json')
  laptop.write('config.json', '{"guard": ')
  expect(await laptop.otw('sync')).toMatchObject({ code: 1, stderr: expect.stringContaining('config.json') })
  laptop.write('config.json', settings)
  await desktop.add('dates with dots')
  await laptop.sync()
  laptop.write('sync-ledger.json', '{"items":')
  laptop.write('corrections.jsonl', '')
  for (const each of [laptop, desktop]) await each.sync()
  for (const each of [laptop, desktop]) expect(await each.quotes()).toEqual(['dates with dots', WORDS])
  expect(await desktop.npm()).toContain('learned-npm')
})

test('the data folder is no target, and the agent can neither sync nor write a snapshot', async () => {
  const { laptop, connect, snapshotOf } = twoMachines()
  expect(await laptop.otw('sync', join(laptop.home, 'cloud'), '--yes')).toMatchObject({ code: 2 })
  const denial = async (command) => (await laptop.session().tool('Bash', { command })).block
  expect(await denial('otw forget --all')).toBe('')
  await connect()
  for (const command of ['otw sync', 'otw forget --all', `echo x >> ${snapshotOf(laptop)}`])
    expect(await denial(command)).toContain('self-protect')
})
