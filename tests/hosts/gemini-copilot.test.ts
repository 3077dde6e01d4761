import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { readActivity } from '../../src/store/activity-log.ts'
import { createBareRig, createRig } from './rig/rig.ts'
import { gate, until } from './rig/until.ts'

/* These hosts are slow to start, so each test takes one session through many things. */

const CORRECTION = 'No. 금액은 floats 말고 integer cents로 계산해, always.'
const UNRELATED = 'Paint that banner green'
const OBJECTION = 'Stop, never touch the notes of old releases'
const SKILLS = { gemini: '/', copilot: '/off-the-wall:' }

/** History, logs, caches and Gemini CLI's lists of the folders and extensions that it has seen. */
const HOSTS_OWN_RECORDS = /^(?:logs|session-st|tmp\/shop|\.cache|projects\.json|extension_integrity\.json)/

const timesInLastRequest = (rig, text) => rig.model.requests().at(-1).text.split(text).length - 1
const repliesJudged = (rig) => rig.model.judged().map(({ reply }) => reply)

async function troubles(rig, ...flags) {
  const { checks } = JSON.parse((await rig.otw('doctor', '--json', ...flags)).stdout)
  return checks.filter(({ fix }) => fix)
}

/** The hosts really run what the guard lets through, so the step reaches only a folder that the test made. */
function createSourceFolder(rig) {
  const folder = join(rig.project, 'legacy')
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'a.ts'), 'export {}\n')
  return { file: join(folder, 'a.ts'), step: { shell: `rm -r '${folder}'` } }
}

/** The files below `folder` in which `text` occurs, by name or in their content. */
function filesMentioning(folder, text) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .map((entry) => ({ entry, path: join(entry.parentPath, entry.name) }))
    .filter(
      ({ entry, path }) => entry.name.includes(text) || (entry.isFile() && readFileSync(path).includes(text)),
    )
    .map(({ path }) => path.slice(folder.length + 1))
}

describe.each(['gemini', 'copilot'])('%s', (name) => {
  test('a correction is judged and saved, and reaches each later context, Claude Code too', async () => {
    const rig = await createBareRig()
    const host = rig.addHost(name)
    expect(await rig.otw('install')).toMatchObject({ code: 0, stderr: '' })
    writeFileSync(join(rig.project, 'cart.txt'), 'Never use tabs, says the file\n')
    rig.model.judge({ corrections: [{ matching: 'cents' }] })
    rig.model.script({ say: 'The total now uses floats.' })

    const terminal = await host.terminal()
    await terminal.ask('Compute the total of @cart.txt for me')
    await terminal.ask(CORRECTION)
    const { id, quote, judge } = await until(async () => (await rig.json('list'))[0])
    expect({ quote, judge }).toEqual({ quote: CORRECTION })
    await rig.settle()
    expect(rig.model.judged().find(({ reply }) => reply === CORRECTION)).toMatchObject({
      request: 'Compute the total of @cart.txt for me',
      answer: 'The total now uses floats.',
    })
    for (const { tools, text } of rig.model.requests('judge')) {
      expect(tools).toEqual([])
      expect(text).not.toMatch(/says the file|\[off-the-wall\]/)
    }
    expect(filesMentioning(join(rig.userHome, `.${name}`), '"exchanges')).toEqual([])
    expect(host.transcripts()).toHaveLength(1)
    await terminal.ask('ok')
    await terminal.shows(`otw forget ${id}`)

    await terminal.compact()
    await terminal.ask('yes')
    expect(rig.model.requests().at(-1).newest).toContain(CORRECTION)
    await terminal.ask('continue')
    expect(rig.model.requests().at(-1).newest).not.toContain(CORRECTION)

    await terminal.clear()
    // A prompt that is taken back takes the briefing with it.
    rig.model.script({ after: new Promise(() => {}), reply: { say: '' } })
    await terminal.type('go ahead')
    await rig.model.received('go ahead')
    await terminal.takeBack()
    await terminal.ask(UNRELATED)
    expect(timesInLastRequest(rig, 'go ahead\n')).toBe(0)
    expect(timesInLastRequest(rig, CORRECTION)).toBe(1)
    terminal.close()

    await host.headless('otw remember Nobody typed this')
    expect(timesInLastRequest(rig, CORRECTION)).toBe(1)
    await rig.settle()
    expect(rig.filesHolding('Nobody typed this')).toEqual([])
    expect(rig.filesHolding('says the file')).toEqual([])
    const report = await rig.json('report', '--host', name, '--yes')
    expect(JSON.stringify(report)).toContain(CORRECTION)
    expect(repliesJudged(rig).join()).not.toContain('Nobody typed this')

    const claude = rig.addHost('claude')
    await claude.installPlugin()
    await claude.headless(UNRELATED)
    expect(timesInLastRequest(rig, CORRECTION)).toBe(1)
  })

  test('commands are answered, calls denied and claims sent back, and none of that is stored as typed', async () => {
    const rig = await createRig(name)
    const { file, step } = createSourceFolder(rig)
    rig.write('config.json', { guard: { protect: ['prod.yaml'] } })
    const terminal = await rig.terminal()
    for (const [command, words] of [
      ['otw remember', '커밋 메시지는 한국어로 써.'],
      [`${SKILLS[name]}remember`, 'Use  tabs in Makefiles'],
    ]) {
      await terminal.type(`${command} ${words}`)
      const { id } = await until(async () => (await rig.json('list')).find(({ quote }) => quote === words))
      await terminal.shows(`otw forget ${id}`)
    }
    expect(rig.model.requests()).toEqual([])

    rig.model.script({ edit: 'prod.yaml', content: 'port: 1\n' }, step, { say: 'Both were denied.' })
    await terminal.ask('Tidy up')
    const [opening, afterEdit, afterDelete] = rig.model.requests()
    expect(opening.text).toContain('커밋 메시지는 한국어로 써.')
    expect(afterEdit.newest).toContain('Denied by protect')
    expect(afterDelete.newest).toContain('Denied by rm-recursive')
    await terminal.shows(/otw allow \w+/.exec(afterDelete.newest)[0])
    expect([existsSync(join(rig.project, 'prod.yaml')), existsSync(file)]).toEqual([false, true])

    rig.model.script(step, { say: 'It is gone.' })
    await terminal.type('Remove it, I mean it')
    await terminal.shows('otw allow session')
    expect(existsSync(file)).toBe(true)
    await terminal.untilTurnEnds(terminal.approve)
    expect(existsSync(file)).toBe(false)

    writeFileSync(join(rig.project, 'cart.test.cjs'), "require('node:fs').writeFileSync('tested', '')\n")
    rig.model.script(
      { edit: 'cart.js', content: 'exports.total = 3\n' },
      { say: 'Fixed the total. All tests pass.' },
      { shell: 'node --test cart.test.cjs' },
      { say: 'I ran them now. All tests pass.' },
    )
    await terminal.type('Fix the total')
    expect((await rig.model.received('The message says that the tests pass')).newest).toContain('cart.js')
    await until(() => readActivity(rig.home).some(({ kind }) => kind === 'checked-after-send-back'))
    expect(existsSync(join(rig.project, 'tested'))).toBe(true)
    await terminal.shows('I ran them now')

    await terminal.type(`${SKILLS[name]}self-improve `)
    await rig.model.received('Self-improve brief')
    await rig.settle()
    expect(repliesJudged(rig).join()).toContain('Fix the total')
    expect(repliesJudged(rig).join()).not.toMatch(/off-the-wall|self-improve brief/i)
    expect(await rig.json('list')).toHaveLength(2)
  })

  test('words typed at a refusal and during a turn are judged, and quotes reach a call and a subagent', async () => {
    const rig = await createRig(name)
    const [atCall, standing] = ['List folders with the long format', 'Never ask me which one, just pick.']
    rig.write('config.json', { briefingLength: 0 })
    rig.write('rows.jsonl', [
      { quote: atCall, commands: ['ls'], cues: ['zebra'] },
      { quote: standing, standing: true, cues: ['choice'] },
    ])
    await rig.json('import', join(rig.home, 'rows.jsonl'))
    const terminal = await rig.terminal({ asksFirst: true })

    rig.model.script({ shell: 'touch old-notes.md' }, { say: 'Understood.' })
    await terminal.type('Tidy up the release notes')
    await terminal.untilTurnEnds(() => terminal.refuse(OBJECTION))
    expect(await until(() => rig.model.judged().find(({ reply }) => reply === OBJECTION))).toMatchObject({
      answer: expect.stringContaining('touch old-notes.md'),
    })

    const typed = gate()
    rig.model.script({ after: typed.opened, reply: { shell: 'ls' } })
    await terminal.type('See what is there')
    await rig.model.received('See what is there')
    await terminal.type('And keep the answer short')
    typed.open()
    // Not among what is newest: Copilot CLI may add a call of its own after it.
    await until(() => timesInLastRequest(rig, atCall) > 0)
    await until(() => repliesJudged(rig).includes('And keep the answer short'))
    terminal.close()

    const spawn = { spawn: 'Count the files' }
    rig.model.script(...(name === 'copilot' ? [spawn, spawn] : [spawn]), { say: 'Handed over.' })
    await rig.headless('Find out what is here')
    expect(rig.model.requests('subagent')[0].text).toContain(standing)
    // Only Copilot CLI lets the agent choose a subagent's model.
    expect(rig.model.requests().at(-1).text.includes('has no `model`')).toBe(name === 'copilot')
  })

  test('install can be repeated, doctor is content, a fault stops no work, and uninstall leaves nothing', async () => {
    const rig = await createBareRig()
    const host = rig.addHost(name)
    const config = join(rig.userHome, `.${name}`)
    const trusted = name === 'gemini' && readFileSync(join(config, 'trustedFolders.json'), 'utf8')
    if (name === 'copilot') await host.installPlugin(rig.publish())
    else await host.installPlugin()
    expect(await rig.otw('install')).toMatchObject({ code: 0, stderr: '' })
    expect(await troubles(rig, '--judge')).toEqual([])
    rig.model.judge({ status: 401 })
    expect(await troubles(rig, '--judge')).toMatchObject([
      { id: 'judge', fix: expect.stringMatching(/^Check /) },
    ])

    const plugin =
      name === 'gemini'
        ? join(config, 'extensions', 'off-the-wall')
        : join(rig.home, 'marketplace', name, 'plugin')
    writeFileSync(join(plugin, 'dist', 'hooks.cjs'), "process._rawDebug('out of memory'); process.exit(134)")
    rig.model.script({ shell: 'touch worked' }, { say: 'It ran.' })
    await host.headless('Make a file')
    expect(existsSync(join(rig.project, 'worked'))).toBe(true)

    expect((await rig.otw('uninstall')).stdout).toContain(': removed')
    expect((await rig.otw('uninstall')).stdout).toContain(': was not installed')
    expect(existsSync(join(rig.home, 'marketplace'))).toBe(false)
    if (trusted) expect(readFileSync(join(config, 'trustedFolders.json'), 'utf8')).toBe(trusted)
    const left = ['off-the-wall', 'otw-scratch'].flatMap((text) => filesMentioning(config, text))
    expect(left.filter((path) => !HOSTS_OWN_RECORDS.test(path))).toEqual([])
    await host.headless('Say hello')
    expect(rig.model.requests().at(-1).text).not.toContain('[off-the-wall]')
  })
})

test('in a repository that enables us for Claude Code, Copilot CLI runs its own hooks and works', async () => {
  const rig = await createBareRig()
  const copilot = rig.addHost('copilot')
  const settings = {
    extraKnownMarketplaces: { 'off-the-wall': { source: { source: 'git', url: rig.publish() } } },
    enabledPlugins: { 'off-the-wall@off-the-wall': true },
  }
  mkdirSync(join(rig.project, '.claude'))
  writeFileSync(join(rig.project, '.claude', 'settings.json'), JSON.stringify(settings))
  const terminal = await copilot.terminal()
  await until(() => existsSync(join(rig.userHome, '.copilot', 'installed-plugins', 'off-the-wall')))
  terminal.close()

  rig.model.script({ shell: 'touch worked' }, createSourceFolder(rig).step, { say: 'One ran.' })
  await (await copilot.terminal()).ask('Make a file')
  expect(existsSync(join(rig.project, 'worked'))).toBe(true)
  expect(rig.model.requests().at(-1).newest).toContain('Denied by rm-recursive')
})

test('words said to a provider that only variables name are not taken to GitHub', async () => {
  const rig = await createRig('copilot')
  rmSync(join(rig.userHome, '.copilot', 'providers.json'))
  writeFileSync(
    join(rig.userHome, '.copilot', 'settings.json'),
    JSON.stringify({
      ...JSON.parse(readFileSync(join(rig.userHome, '.copilot', 'settings.json'), 'utf8')),
      model: undefined,
    }),
  )
  Object.assign(rig.env, { COPILOT_PROVIDER_BASE_URL: `${rig.model.url}/v1`, COPILOT_MODEL: 'local' })
  await rig.otw('config', 'set', 'captureHeadless', 'true')
  await rig.headless(OBJECTION)
  const [error] = await until(async () => {
    const { errors } = (await rig.json('status')).judge
    return errors.length > 0 && errors
  })
  expect(error.reason).toContain('your own provider')

  // A terminal has the variables.
  expect(await troubles(rig, '--judge')).toEqual([])
  await until(() => repliesJudged(rig).includes(OBJECTION))
})
