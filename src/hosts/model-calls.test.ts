import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { installFakeHost } from '../../tests/support/fake-host.ts'
import { createMachine } from '../../tests/support/machine.ts'
import { HOST_NAMES, hostNamed } from './registry.ts'

const SAID = 'never read @secrets.txt or run $deploy, 절대로'

function setUp(host) {
  const machine = createMachine()
  onTestFinished(machine.remove)
  const request = { model: 'small', instructions: 'Line one.\nLine two.', input: { SAID }, timeoutMs: 60_000 }
  return {
    machine,
    ask: (changes = {}) =>
      hostNamed(host).model.ask({ ...request, env: machine.env, userHome: machine.userHome, ...changes }),
    /** Stands in for the host with this CommonJS program. */
    program: (source) =>
      writeFileSync(join(machine.bin, host), `#!${process.execPath}\n${source}`, { mode: 0o755 }),
  }
}

describe.each(HOST_NAMES)('%s', (host) => {
  test('answers with the text and the tokens used', async () => {
    const { machine, ask } = setUp(host)
    installFakeHost(machine, host, { text: '안녕' })
    expect(await ask()).toEqual({ ok: true, text: '안녕', tokens: 120 })
  })

  test('gets the input on stdin only, with no mention that a host would expand', async () => {
    const { machine, ask } = setUp(host)
    const fake = installFakeHost(machine, host)
    await ask({ env: { ...machine.env, CLAUDECODE: '1' } })
    const [call] = fake.calls()
    expect(call.input).toEqual({ SAID })
    expect(call.stdin).toMatch(/^(?:Line one\.\nLine two\.\n\n)?\{[^@$]+$/)
    expect(call.args.join(' ')).not.toContain('secrets.txt')
    expect(call.env.OTW_CHILD).toBe('1')
  })

  test.each(['logged-out', 'plan-limit', 'rate-limit'])('names the cause %s', async (failure) => {
    const { machine, ask } = setUp(host)
    installFakeHost(machine, host, { failure })
    expect(await ask()).toMatchObject({ ok: false, cause: failure })
  })

  test('says so when the command is missing', async () => {
    expect(await setUp(host).ask()).toEqual({
      ok: false,
      cause: 'missing',
      reason: `${host} is not on the PATH`,
    })
  })

  test('gives up at the deadline', async () => {
    const { machine, ask } = setUp(host)
    installFakeHost(machine, host, { waitFor: join(machine.root, 'never') })
    expect(await ask({ timeoutMs: 50 })).toMatchObject({ ok: false, cause: 'timeout' })
  })

  describe.skipIf(process.platform === 'win32')('with a command that misbehaves', () => {
    test('takes plain text for the answer, and removes its temporary folder', async () => {
      const { ask, program } = setUp(host)
      program(`console.log(${host === 'gemini' ? 'process.env.TMPDIR' : 'process.cwd()'})`)
      const { text } = await ask()
      expect(text).toContain('otw-scratch-')
      expect(existsSync(text)).toBe(false)
    })

    test.each([
      ['Server is temporarily limiting requests (not your usage limit)', 'rate-limit'],
      ["You've hit your weekly limit · resets Monday", 'plan-limit'],
      ["You're out of extra usage", 'plan-limit'],
      ['Credit balance is too low', 'plan-limit'],
      ['400 The provided model identifier is invalid.', 'no-model'],
      ["The 'small' model is not supported with this account", 'no-model'],
      ['The security token included in the request is expired', 'logged-out'],
    ])('takes "%s" for %s', async (message, cause) => {
      const { ask, program } = setUp(host)
      program(`console.error(${JSON.stringify(`Error: ${message}`)}); process.exitCode = 1`)
      expect(await ask()).toMatchObject({ ok: false, cause })
    })

    test('keeps an echo of the input out of the reason', async () => {
      const { ask, program } = setUp(host)
      program(
        `console.error('Error: bad input ' + require('fs').readFileSync(0, 'utf8').split('\\n').pop()); process.exitCode = 1`,
      )
      expect(await ask()).toEqual({ ok: false, cause: 'failed', reason: `${host}: the call failed` })
    })

    test('stops reading endless output', async () => {
      const { ask, program } = setUp(host)
      program(`(function more() { process.stdout.write('x'.repeat(65536), more) })()`)
      expect(await ask()).toMatchObject({ ok: false, reason: `${host} printed far too much` })
    })

    test('ends what the command started when the call is cancelled', async () => {
      const { machine, ask, program } = setUp(host)
      const server = createServer().listen(join(machine.root, 's'))
      onTestFinished(() => void server.close())
      const helper = `require('net').connect(${JSON.stringify(server.address())})`
      program(`require('child_process').spawn(process.execPath, ['-e', ${JSON.stringify(helper)}])`)
      const cancel = new AbortController()
      const closed = vi.fn()
      server.on('connection', (socket) => {
        socket.on('close', closed).resume()
        cancel.abort()
      })
      expect(await ask({ signal: cancel.signal })).toMatchObject({ reason: `${host} was cancelled` })
      await vi.waitFor(() => expect(closed).toHaveBeenCalled(), 60_000)
    })
  })
})

describe.skipIf(process.platform === 'win32')('a Codex that refuses an argument', () => {
  async function lastCallRefusing(argument, complaint) {
    const { machine, ask, program } = setUp('codex')
    const callFile = join(machine.root, 'call.json')
    program(`
      const fs = require('fs')
      if (process.argv.includes('${argument}')) console.error(${JSON.stringify(complaint)}), process.exit(1)
      fs.writeFileSync('${callFile}', JSON.stringify({ args: process.argv.join(' '), stdin: fs.readFileSync(0, 'utf8') }))
      console.log('fine')`)
    const answer = await ask()
    return { answer, ...(answer.ok && JSON.parse(readFileSync(callFile, 'utf8'))) }
  }

  test('is asked again without only that feature', async () => {
    const { args } = await lastCallRefusing('goals', 'Error: Unknown feature flag: goals')
    expect(args).toContain('--disable shell_tool')
  })

  test('is otherwise asked with the minimal flags, and the instructions on stdin', async () => {
    const { args, stdin } = await lastCallRefusing('-c', "error: unexpected argument '-c' found")
    expect(args).toContain('--disable hooks')
    expect(stdin).toMatch(/^Line one\.\nLine two\.\n\n\{/)
  })

  test('is never asked with hooks on', async () => {
    const { answer } = await lastCallRefusing('hooks', 'Error: Unknown feature flag: hooks')
    expect(answer).toEqual({
      ok: false,
      cause: 'failed',
      reason: 'codex: Error: Unknown feature flag: hooks',
    })
  })
})
