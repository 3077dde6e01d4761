import { spawn } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'

export type Machine = ReturnType<typeof createMachine>
export type Finished = { code: number | null; stdout: string; stderr: string }

/**
 * A scratch home with an environment of its own, whose PATH holds `node` and whatever is put in `bin`.
 * The product calls `claude` and `codex` and reads their folders, so it must never inherit ours.
 */
export function createMachine() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'otw-')))
  const userHome = join(root, 'home')
  const project = join(userHome, 'shop')
  const bin = join(root, 'bin')
  const temp = join(root, 'tmp')
  for (const folder of [project, bin, temp]) mkdirSync(folder, { recursive: true })
  symlinkSync(process.execPath, join(bin, basename(process.execPath)))

  const env: Record<string, string> = { HOME: userHome, PATH: bin, TMPDIR: temp }
  if (process.platform === 'win32') {
    const { SystemRoot = '', ComSpec = '', PATHEXT = '' } = process.env
    Object.assign(env, { USERPROFILE: userHome, TEMP: temp, SystemRoot, ComSpec, PATHEXT })
  }

  function start(
    args: string[],
    options: { input?: string; cwd?: string; env?: Record<string, string> } = {},
  ) {
    const child = spawn(process.execPath, args, {
      cwd: options.cwd ?? project,
      env: { ...env, ...options.env },
    })
    const output = { stdout: '', stderr: '' }
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text) => {
        output[stream] += text
      })
    }
    child.stdin.on('error', () => {}).end(options.input ?? '')
    const finished = new Promise<Finished>((resolve) =>
      child.on('close', (code) => resolve({ code, ...output })),
    )
    return { child, finished }
  }

  return {
    root,
    userHome,
    /** The data folder. */
    home: join(userHome, '.otw'),
    project,
    bin,
    env,
    /** Starts `node` with these arguments. */
    start,
    remove: () => rmSync(root, { recursive: true, force: true, maxRetries: 10 }),
  }
}
