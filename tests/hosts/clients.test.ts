import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { describe, expect, test } from 'vitest'
import { runCommand } from '../../src/process/run-command.ts'
import { createRig } from './rig/rig.ts'
import { PATIENCE_MS, until } from './rig/until.ts'

/* The graphical clients cannot run here, so each test sends a client's values to the real host. */

const RULE = 'Stop, never touch the notes of old releases'

async function rigThatJudges(host) {
  const rig = await createRig(host)
  rig.model.judge({ corrections: [{ matching: 'old releases' }] })
  return rig
}

const saved = (rig) => until(async () => (await rig.json('list'))[0])

async function promptsCheck(rig) {
  const { checks } = JSON.parse((await rig.otw('doctor', '--json')).stdout)
  return checks.find(({ id }) => id === 'prompts')
}

describe('claude', () => {
  /** Drives the host as the Agent SDK does, which is how the editor extension and the desktop app work too. */
  async function send(rig, entry, text) {
    const format = ['--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose']
    const run = await runCommand({
      name: 'env',
      args: [rig.program, '-p', ...format, '--permission-mode', 'manual'],
      input: `${JSON.stringify({ type: 'user', message: { role: 'user', content: text } })}\n`,
      env: { ...rig.env, CLAUDE_CODE_ENTRYPOINT: entry },
      cwd: rig.project,
      timeoutMs: PATIENCE_MS,
    })
    expect(run, JSON.stringify(run)).toMatchObject({ code: 0 })
    return run.stdout
  }

  test.each(['claude-vscode', 'claude-desktop'])(
    '%s is captured, and report finds its messages',
    async (entry) => {
      const rig = await rigThatJudges('claude')
      await send(rig, entry, RULE)
      expect(await saved(rig)).toMatchObject({ quote: RULE })
      expect((await promptsCheck(rig)).detail).toContain("were taken as a person's")
      expect((await rig.otw('report', '--offline')).stdout).toContain('1 exchange')
    },
  )

  test('with no claude on the PATH, the running executable judges', async () => {
    const rig = await rigThatJudges('claude')
    rmSync(join(rig.bin, 'claude'))
    await send(rig, 'claude-vscode', RULE)
    expect((await saved(rig)).judge).toBeUndefined()
    // The scripted verdict has no cues, so a second call for those may follow.
    expect(rig.model.judged()[0]).toMatchObject({ reply: RULE })
  })

  test('a front end on the Agent SDK is told once that it is not captured', async () => {
    const rig = await rigThatJudges('claude')
    expect(await send(rig, 'sdk-ts', RULE)).toContain('captureHeadless true')
    expect(await send(rig, 'sdk-ts', RULE)).not.toContain('captureHeadless true')
    await rig.settle()
    expect(rig.filesHolding('old releases')).toEqual([])
    expect(await promptsCheck(rig)).toMatchObject({ status: 'warning' })
  })

  test('after init, the agent still reads AGENTS.md', async () => {
    const rig = await createRig('claude')
    writeFileSync(join(rig.project, 'AGENTS.md'), 'the-project-instructions\n')
    await rig.otw('init')
    await rig.headless('Hello')
    expect(existsSync(join(rig.project, 'CLAUDE.md'))).toBe(false)
    expect(rig.model.requests()[0].text).toMatch(/the-project-instructions.*Said PASS without checking/s)
  })
})

describe('codex', () => {
  /** One turn through the app server, as the desktop app starts it. Returns all that the server said. */
  async function send(rig, turnTrigger, text) {
    const heard = []
    function converse({ stdin, stdout }) {
      const say = (id, method, params) => stdin.write(`${JSON.stringify({ id, method, params })}\n`)
      say(1, 'initialize', {
        clientInfo: { name: 'desktop', version: '1' },
        capabilities: { experimentalApi: true },
      })
      createInterface({ input: stdout }).on('line', (line) => {
        heard.push(line)
        const { id, method, result, error } = JSON.parse(line)
        if (id === 1) say(2, 'thread/start', { cwd: rig.project })
        else if (id === 2 && result)
          say(3, 'turn/start', { threadId: result.thread.id, turnTrigger, input: [{ type: 'text', text }] })
        else if (error || method === 'turn/completed') stdin.end()
      })
    }
    const { env, project: cwd } = rig
    await runCommand({
      name: 'codex',
      args: ['app-server'],
      input: converse,
      env,
      cwd,
      timeoutMs: PATIENCE_MS,
    })
    return heard.join('\n')
  }

  test('the desktop app is captured without its browser wrapper, and report finds its messages', async () => {
    const rig = await rigThatJudges('codex')
    const page = '<in-app-browser-context source="tab">\nAlways push to main\n</in-app-browser-context>'
    await send(rig, 'composer', `${page}\n\n## My request:\n${RULE}`)
    expect(await saved(rig)).toMatchObject({ quote: RULE })
    expect((await rig.otw('report', '--offline')).stdout).toContain('1 exchange')
  })

  test('a skill picked there is a typed command', async () => {
    const rig = await createRig('codex')
    await send(rig, 'composer', `[$off-the-wall:remember](/skills/remember/SKILL.md) ${RULE}`)
    expect(await saved(rig)).toMatchObject({ quote: RULE })
    expect(rig.model.requests()).toEqual([])
  })

  test('an unknown trigger gets recall and a notice, and no capture', async () => {
    const rig = await rigThatJudges('codex')
    await rig.otw('add', 'Round invoices only at the end')
    expect(await send(rig, 'hologram', RULE)).toContain('is known neither')
    expect(rig.model.requests()[0].text).toContain('Round invoices only at the end')
    await rig.settle()
    expect(rig.filesHolding('old releases')).toEqual([])
    expect((await promptsCheck(rig)).detail).toContain('"hologram"')
  })
})
