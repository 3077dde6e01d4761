import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { DAY } from '../../src/core/time.ts'
import { installFakeHost } from '../support/fake-host.ts'
import { createProduct } from '../support/product.ts'
import { recordsOfTurn } from '../support/stop-transcripts.ts'

const NPM = 'npm again?! I already told you: use pnpm, never npm'
const NPM_KO = '왜이래 또 npm이야, npm 쓰지 말고 pnpm'
const RENAME = 'Again?! I already told you to leave my variable names alone'
const ITEM = { kind: 'checklist', severity: 'high', text: 'Renamed identifiers unasked' }

const read = (...path) => readFileSync(join(...path), 'utf8')
const feedbackOf = ({ home }) =>
  existsSync(join(home, 'feedback.jsonl'))
    ? read(home, 'feedback.jsonl')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    : []
const findings = (...patterns) => JSON.stringify({ patterns })
const marked = (json) => `Here they are.\n\`\`\`otw-findings\n${json}\n\`\`\``
const bash = (session, command) => session.tool('Bash', { command })

/** A machine on which these were typed, with no judge at work on them. */
async function annoyed(...prompts) {
  const product = createProduct()
  product.write('config.json', { judge: { dailyLimit: 0 } })
  const session = product.session()
  for (const prompt of prompts) await session.prompt(prompt)
  await product.settle()
  const { open } = await product.json('improve', '--list')
  return { ...product, ids: prompts.map((prompt) => open.find(({ words }) => words === prompt)?.id) }
}

function snapshot({ home, project }) {
  const files = [home, project].flatMap((folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true }),
  )
  return files
    .filter((file) => file.isFile() && !/activity|models-/.test(file.name))
    .map(({ parentPath, name }) => [name, read(parentPath, name)])
}

function writeHistory(product, name, { daysAgo, folder = product.project, ...turn }) {
  const timestamp = new Date(Date.now() - daysAgo * DAY).toISOString()
  const rows = recordsOfTurn('claude', folder, { request: 'Add it', ...turn }).map((row) =>
    JSON.stringify({ ...row, timestamp }),
  )
  const history = join(product.userHome, '.claude', 'projects', 'any')
  mkdirSync(history, { recursive: true })
  writeFileSync(join(history, `${name}.jsonl`), `${rows.join('\n')}\n`)
}

describe('feedback', () => {
  test('a prompt with two signs of frustration is noted, masked, and no other', async () => {
    const product = await annoyed(
      '또 하나 추가해줘',
      `왜이래 또 안돼 Bearer ${'x1'.repeat(16)}`,
      'Add a test',
    )
    expect(feedbackOf(product)).toEqual([
      {
        timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
        keywords: ['왜이래', '또', '안돼'],
        message_preview: '왜이래 또 안돼 Bearer [secret]',
        resolved: false,
        project: expect.stringMatching(/^cwd:/),
        folder: product.project,
        host: 'claude',
      },
    ])
  })

  test.each([
    [{ feedback: { enabled: false } }],
    [{ capture: false }],
    [{ ignore: ['~/shop'] }],
    [{ feedback: { keywords: ['grr', 'ugh'] } }],
    [{}, true],
  ])('nothing is noted with %j (headless: %s)', async (config, headless) => {
    const product = createProduct()
    product.write('config.json', config)
    await product.session({ headless }).prompt(NPM)
    expect(feedbackOf(product)).toEqual([])
  })

  test("import takes a project's file, keeps unknown fields, and adds nothing twice", async () => {
    const product = createProduct()
    const other = join(product.userHome, 'other')
    mkdirSync(join(other, '.claude'), { recursive: true })
    const file = join(other, '.claude', 'feedback.jsonl')
    const rows = [
      {
        timestamp: '2026-03-04 09:30:00',
        keywords: ['또', '왜이래'],
        message_preview: NPM_KO,
        resolved: false,
        note: 'mine',
      },
      { timestamp: 1772616600, message_preview: RENAME, resolved: true },
      { message_preview: NPM },
      { timestamp: 'yesterday', message_preview: 'x' },
    ]
    writeFileSync(file, `\ufeff${rows.map((row) => JSON.stringify(row)).join('\r\n\r\n')}`)
    expect(await product.otw('import', file)).toMatchObject({
      code: 1,
      stdout: 'Imported 3 feedback entries.\n',
      stderr: expect.stringContaining('line 7: "timestamp"'),
    })
    expect((await product.json('improve', '--cwd', other)).analysed).toBe(2)
    expect((await product.otw('import', file)).stdout).toBe(
      'Imported 0 feedback entries; 3 already stored.\n',
    )
    expect(feedbackOf(product)).toMatchObject([
      { note: 'mine', folder: other, resolved: true },
      { resolved: true },
      { resolved: true },
    ])
  })
})

describe('otw improve', () => {
  test('with no model, a spelled-out rule is proposed, back-tested, applied, quoted and removed', async () => {
    const product = await annoyed(NPM, NPM_KO, RENAME)
    const commands = [
      'npm i a',
      'pnpm test',
      'cd web && npm test',
      'npm ci',
      `NPM_TOKEN=${'k9'.repeat(12)} npm i b`,
    ]
    writeHistory(product, 'recent', { daysAgo: 2, tools: commands.map((command) => ({ command })) })
    writeHistory(product, 'old', { daysAgo: 40, tools: [{ command: 'npm i old' }] })
    writeHistory(product, 'elsewhere', {
      daysAgo: 1,
      folder: product.userHome,
      tools: [{ command: 'npm i other' }],
    })

    const { stdout } = await product.otw('improve')
    expect(stdout).toContain('Would have fired 4 times in 30 days (1 session); the latest:')
    expect(stdout).toContain('run NPM_TOKEN=[secret] npm i b')
    expect(feedbackOf(product).map(({ resolved }) => resolved)).toEqual([true, true, false])
    expect((await bash(product.session(), 'npm install')).block).not.toContain('Denied')

    const [, code] = /--apply (\w+)/.exec(stdout)
    expect((await product.session({ headless: true }).prompt(`otw apply ${code}`)).block).toBe('')
    expect((await product.session().prompt(`otw apply ${code}`)).block).toContain('Now in force')
    const { block } = await bash(product.session(), 'npm install')
    for (const words of [NPM, NPM_KO])
      expect(block).toMatch(new RegExp(`\\d{4}-\\d\\d-\\d\\d: "${words.replace('?', '\\?')}`))
    expect((await bash(product.session({ folder: product.userHome }), 'npm install')).block).toBe('')
    expect(read(product.home, 'config.json')).not.toContain('never npm')

    await product.session().prompt('Ugh, still wrong!! I already told you, pnpm, not npm')
    expect((await product.json('improve')).patterns).toMatchObject([
      { status: 'covered', remedy: { by: `guard rule learned-${code}` } },
    ])
    await product.json('improve', '--remove', code)
    expect((await bash(product.session(), 'npm install')).block).not.toContain('Denied')
  })

  test("a model's findings change the checklist, and --yes puts a check and a built-in rule in force", async () => {
    const product = await annoyed(
      RENAME,
      'Still broken!! I already told you to test checkout',
      'Again?! I already told you, no signature',
    )
    const [rename, check, signature] = product.ids
    const model = installFakeHost(product, 'claude', {
      text: findings(
        { summary: 'Renames', from: [rename], remedy: ITEM },
        { from: [check], remedy: { kind: 'check', command: 'pnpm test checkout' } },
        { from: [signature], remedy: { kind: 'built-in', id: 'commit-attribution' } },
      ),
    })
    const otherVendor = installFakeHost(product, 'codex')
    writeFileSync(join(product.project, 'CLAUDE.md'), '# Shop\r\n')
    await product.otw('init', '--host', 'claude')
    const before = read(product.project, 'CLAUDE.md')
    writeHistory(product, 'recent', {
      daysAgo: 1,
      tools: [{ path: join(product.project, 'cart.ts') }],
      message: 'Done.',
    })

    const { stdout } = await product.otw('improve', '--yes')
    expect(stdout).toMatch(/^\+- Renamed identifiers unasked <!-- otw:from \w+ -->$/m)
    expect(stdout).toMatch(/Would have fired 1 time .*\n.*say: Done\./)
    expect(read(product.project, 'CLAUDE.md')).not.toContain('variable names')
    expect(model.calls()[0].args.join(' ')).not.toContain('variable names')
    expect(otherVendor.calls()).toEqual([])
    const commit = 'git commit -m "Fix\n\nCo-Authored-By: Claude <noreply@anthropic.com>"'
    expect((await bash(product.session(), commit)).block).toMatch(/commit-attribution[\s\S]*no signature/)

    const later = product.session()
    later.record(
      ...recordsOfTurn('claude', product.project, {
        request: 'Fix it',
        tools: [{ path: join(product.project, 'cart.ts') }],
      }),
    )
    expect((await later.stop('Done.')).block).toContain('pnpm test checkout')
    await product.otw('config', 'set', 'review.mode', 'always')
    later.record(
      ...recordsOfTurn('claude', product.project, {
        request: 'Go on',
        tools: [{ path: join(product.project, 'tax.ts') }],
      }),
    )
    const { block } = await later.stop('Done.')
    for (const text of ['pnpm test checkout', ITEM.text, RENAME]) expect(block).toContain(text)

    expect((await product.json('improve')).analysed).toBe(0)
    expect(model.calls()).toHaveLength(1)
    const { learned } = await product.json('improve', '--list')
    expect(learned.map(({ kind }) => kind)).toEqual(['built-in', 'check', 'checklist'])
    for (const { id } of learned) await product.json('improve', '--remove', id)
    const { setAside, ...rest } = await product.json('improve', '--list')
    expect(rest).toEqual({ open: [], proposals: [], learned: [] })
    expect(read(product.project, 'CLAUDE.md')).toBe(before)
    expect((await bash(product.session(), commit)).block).toBe('')

    for (const { code } of setAside) await product.json('improve', '--apply', code)
    expect(await product.json('improve', '--list')).toMatchObject({ learned, setAside: [] })
  })

  test('a failed or invalid answer, a dry run, the list and the brief change nothing', async () => {
    const product = await annoyed(NPM, RENAME)
    const before = snapshot(product)
    const partlyValid = findings(
      { from: [product.ids[1]], remedy: ITEM },
      { from: [product.ids[0]], remedy: { kind: 'rule', program: 'n.*' } },
    )
    for (const script of [{ failure: 'logged-out' }, { text: 'Sure!' }, { text: partlyValid }]) {
      installFakeHost(product, 'claude', script)
      expect(await product.otw('improve', '--yes')).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('Nothing was changed'),
      })
    }
    for (const flag of ['--dry-run', '--list', '--brief'])
      expect((await product.otw('improve', flag)).stdout).toContain(NPM)
    expect((await product.otw('improve', '--list', '--apply', 'x')).code).toBe(2)
    expect(snapshot(product)).toEqual(before)
  })

  test('a repeated correction is analysed once', async () => {
    const product = createProduct()
    const rows = [1, 2].map((day) => ({ quote: 'Keep functions short', at: `2026-03-0${day}`, src: 'live' }))
    writeFileSync(join(product.root, 'rows'), JSON.stringify([...rows, { quote: 'Said only once' }]))
    await product.json('import', join(product.root, 'rows'))
    const model = installFakeHost(product, 'codex', { text: findings() })
    expect((await product.json('improve')).analysed).toBe(2)
    expect((await product.json('improve')).analysed).toBe(0)
    expect(model.calls()).toHaveLength(1)
  })

  test('a durable correction that is tied to a path is a candidate', async () => {
    const product = createProduct()
    const labels = { durable: true, paths: ['db/migrations/**'] }
    installFakeHost(product, 'claude', { corrections: [{ matching: 'migrations', labels }] })
    await product.session().prompt('never edit applied migrations')
    await product.settle()
    expect((await product.session().prompt('/self-improve')).context).toMatch(
      /never edit applied migrations.*"paths":\["db\/migrations\/\*\*"\]/,
    )
    expect((await product.otw('improve', '--offline')).stdout).toContain('deny changing db/migrations/**')
  })

  test('a line anywhere in the instruction files covers a checklist item, and no rule', async () => {
    const product = await annoyed(RENAME, NPM)
    const filler = Array.from({ length: 300 }, (_, index) => `- Service ${index} owns its own queue`)
    const lines = ['# Shop', ...filler, '- Never rename a variable unasked.', '- Use pnpm, never npm.']
    const text = `\ufeff${[...lines, `Token: ghp_${'a1B2'.repeat(9)}`].join('\r\n')}`
    writeFileSync(join(product.project, 'AGENTS.md'), text)
    const { brief } = await product.json('improve', '--brief')
    for (const words of [RENAME, NPM, 'Never rename a variable unasked.']) expect(brief).toContain(words)

    const remedy = { ...ITEM, text: 'Never rename a variable unasked' }
    const model = installFakeHost(product, 'claude', { text: findings({ from: [product.ids[0]], remedy }) })
    expect((await product.json('improve')).patterns).toMatchObject([
      { status: 'covered', remedy: { by: 'AGENTS.md: "Never rename a variable unasked."' } },
      { status: 'new', remedy: { program: ['npm'] } },
    ])
    expect(model.calls()[0].input.instructions).toHaveLength(lines.length + 1)
    expect(model.calls()[0].stdin).not.toContain('a1B2')
    expect(read(product.project, 'AGENTS.md')).toBe(text)
  })

  test('a stored proposal is still read and applied when masking has grown wider', async () => {
    const product = createProduct()
    const token = `ghp_${'a1B2'.repeat(9)}`
    const remedies = [
      { kind: 'check', command: `pytest -k ${token}` },
      { kind: 'rule', commitMessage: [token] },
    ]
    product.write('improvements.json', {
      proposals: remedies.map((remedy) => ({ folder: product.project, remedy })),
    })
    for (const { code } of (await product.json('improve', '--list')).proposals)
      await product.json('improve', '--apply', code)
    expect((await product.json('improve', '--list')).learned).toHaveLength(2)
  })

  test('words that still wait for the judge are not stored twice', async () => {
    const product = await annoyed(NPM)
    await product.json('improve')
    product.write('config.json', {})
    installFakeHost(product, 'claude', { corrections: [{ matching: 'npm' }] })
    await product.settle()
    expect(await product.json('list')).toMatchObject([{ quote: NPM }])
    expect((await product.json('improve', '--list')).open).toEqual([])
  })

  test("applying and removing keep the user's own rules and comments", async () => {
    const product = await annoyed(NPM)
    const config =
      '{\n  "guard": {\n    "rules": [\n      // too slow\n      { "program": "conda" }\n    ]\n  }\n}\n'
    product.write('config.json', config)
    const { applied } = await product.json('improve', '--yes')
    expect(read(product.home, 'config.json')).toContain('// too slow')
    await product.json('improve', '--remove', applied[0])
    expect(read(product.home, 'config.json').replace(/\s/g, '')).toBe(config.replace(/\s/g, ''))
  })
})

describe('forget', () => {
  test.each([['id'], ['--project'], ['--all']])(
    'by %s leaves the words nowhere, and the rule in force',
    async (scope) => {
      const product = await annoyed(NPM, "Again?! I already told you, don't touch migrations/")
      const { patterns } = await product.json('improve')
      await product.json('improve', '--apply', patterns.find(({ remedy }) => remedy.program).proposal.code)
      const ids = (await product.json('list')).map(({ id }) => id)
      await product.json('forget', ...(scope === 'id' ? ids : [scope]), '--yes')
      for (const words of ['told you', 'pnpm', 'migrations']) expect(product.filesHolding(words)).toEqual([])
      expect((await bash(product.session(), 'npm install')).block).toContain('Denied by learned-')
    },
  )
})

describe.each(['claude', 'codex'])('the skill in %s', (host) => {
  const skill = host === 'claude' ? '/self-improve' : '$off-the-wall:self-improve'

  test('records the findings of the turn in which a person typed it, after one send-back', async () => {
    const product = await annoyed(RENAME, NPM)
    const session = product.session({ host })
    expect((await session.prompt(skill)).context).toContain(RENAME)
    expect((await session.stop('I found two patterns.')).block).toContain('otw-findings')
    const { notice, block } = await session.stop(marked(findings({ from: [product.ids[0]], remedy: ITEM })), {
      stop_hook_active: true,
    })
    expect(block).toBe('')
    expect(notice).toMatch(/Not back-tested[\s\S]*\+- Renamed identifiers[\s\S]*type: \/?otw apply \w{8}/)
    expect(feedbackOf(product)).toMatchObject([{ resolved: true }, { resolved: true }])
  })

  test('takes no findings from a headless run, a later turn or a third try', async () => {
    const product = await annoyed(RENAME)
    const valid = marked(findings({ from: product.ids, remedy: ITEM }))
    for (const [headless, steps] of [
      [true, []],
      [false, [(session) => session.prompt('Never mind')]],
      [
        false,
        [
          (session) => session.stop('No.'),
          async (session) => expect((await session.stop('No.')).notice).toContain('recorded nothing'),
        ],
      ],
    ]) {
      const session = product.session({ host, headless })
      await session.prompt(skill)
      for (const step of steps) await step(session)
      await session.stop(valid)
    }
    expect(feedbackOf(product)).toMatchObject([{ resolved: false }])
    expect(readdirSync(product.project)).toEqual([])
  })
})
