import type { ChildProcessWithoutNullStreams } from 'node:child_process'
import { join } from 'node:path'
import { messageOf } from '../core/result.ts'
import { shorten, tidy } from '../core/text/clip.ts'
import { childProcess } from './child-process.ts'
import { cleanUpLater } from './clean-up.ts'
import { findCommand } from './find-command.ts'

const MAX_OUTPUT_CHARACTERS = 8_000_000
const PIPE_GRACE_MS = 2_000

export type Env = Readonly<Record<string, string | undefined>>

export type RunSettings = { env: Env; cwd: string; timeoutMs: number }

export type Command = RunSettings & {
  /** Looked up on `env`'s PATH. */
  name: string
  args: readonly string[]
  signal?: AbortSignal
  /** All of stdin, or a function that holds a dialogue with the child and then ends its stdin. */
  input?: string | ((child: ChildProcessWithoutNullStreams) => void)
}

export type Finished = { ok: true; code: number | null; stdout: string; stderr: string }
export type Unfinished = { ok: false; cause: 'missing' | 'timeout' | 'failed'; reason: string }

/** Runs a command to its end, whatever its exit code, and leaves none of its processes behind. Never throws. */
export async function runCommand(command: Command): Promise<Finished | Unfinished> {
  const { name, args, env, cwd, signal } = command
  const file = findCommand(name, env)
  if (!file) return notOnPath(name)
  if (signal?.aborted) return failed(`${name} was cancelled`)
  try {
    // It loads `node:child_process`, which most hooks can do without.
    const { default: spawn } = await import('cross-spawn')
    // A process group of its own can be ended whole. On Windows, `detached` would open a console.
    const child = spawn(file, args, { cwd, env, detached: process.platform !== 'win32', windowsHide: true })
    return await supervise(child as ChildProcessWithoutNullStreams, command)
  } catch (cause) {
    return failed(`${name} could not be started: ${messageOf(cause)}`)
  }
}

/** The line of a failed command's output that is most likely to say why. */
export function complaintOf({ code, stdout, stderr }: Finished): string {
  const lines = (stderr.trim() || stdout).split('\n').map(tidy).filter(Boolean)
  const line = lines.find((text) => /^\W*(error|failed)\b/i.test(text)) ?? lines.at(-1)
  return shorten(line ?? (code === null ? 'it was ended by a signal' : `exit code ${code}`), 300)
}

function supervise(
  child: ChildProcessWithoutNullStreams,
  { name, timeoutMs, signal, input = '' }: Command,
): Promise<Finished | Unfinished> {
  return new Promise((resolve) => {
    const output = { stdout: '', stderr: '' }
    const endChild = cleanUpLater(() => endTree(child))
    const cancel = (): void => settle(failed(`${name} was cancelled`))
    const finish = (): void => settle({ ok: true, code: child.exitCode, ...output })
    const late = `${name} did not answer within ${Math.ceil(timeoutMs / 1000)} s`
    const deadline = setTimeout(() => settle({ ok: false, cause: 'timeout', reason: late }), timeoutMs)

    function settle(outcome: Finished | Unfinished): void {
      clearTimeout(deadline)
      signal?.removeEventListener('abort', cancel)
      endChild()
      for (const stream of child.stdio) stream?.destroy()
      resolve(outcome)
    }

    signal?.addEventListener('abort', cancel)
    child.on('error', (cause) => settle(failed(`${name} could not be started: ${cause.message}`)))
    child.on('close', finish)
    // Whatever the child started and left may hold its pipes open, and then `close` never comes.
    child.on('exit', () => setTimeout(() => setImmediate(finish), PIPE_GRACE_MS).unref())
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text: string) => {
        output[stream] += text
        if (output[stream].length > MAX_OUTPUT_CHARACTERS) settle(failed(`${name} printed far too much`))
      })
    }
    // A child that exits without reading says why in its output.
    child.stdin.on('error', () => {})
    if (typeof input === 'string') child.stdin.end(input)
    else input(child)
  })
}

function endTree({ pid, exitCode }: ChildProcessWithoutNullStreams): void {
  if (pid === undefined) return
  if (process.platform === 'win32') {
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe')
    if (exitCode === null)
      childProcess().spawnSync(taskkill, ['/pid', String(pid), '/t', '/f'], { windowsHide: true })
    return
  }
  try {
    process.kill(-pid, 'SIGKILL')
  } catch {
    // The whole group has ended already.
  }
}

export function notOnPath(name: string): Unfinished {
  return { ok: false, cause: 'missing', reason: `${name} is not on the PATH` }
}

function failed(reason: string): Unfinished {
  return { ok: false, cause: 'failed', reason }
}
