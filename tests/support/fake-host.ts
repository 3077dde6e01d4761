import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Machine } from './machine.ts'

export type Script = {
  /** Replies that match are corrections, with these labels. The first match wins. */
  corrections?: { matching: string; labels?: object }[]
  /** The model's whole answer, in place of verdicts. */
  text?: string
  failure?: 'logged-out' | 'plan-limit' | 'rate-limit'
  /** The only model that the provider has. */
  onlyModel?: string
  /** Holds the answer back until this file exists. */
  waitFor?: string
}

/** Puts a stand-in for a host's command on the machine's PATH that answers as the real one would. */
export function installFakeHost(machine: Machine, host: string, script: Script = {}) {
  const scriptFile = join(machine.root, `${host}-script.json`)
  const callsFile = join(machine.root, `${host}-calls.jsonl`)
  const program = new URL('./fake-host-program.mjs', import.meta.url).href
  const source = `import(${JSON.stringify(program)}).then(({ answer }) => answer(${JSON.stringify({ host, scriptFile, callsFile })}))\n`
  if (process.platform === 'win32') {
    writeFileSync(join(machine.bin, `${host}.js`), source)
    writeFileSync(join(machine.bin, `${host}.cmd`), `@node "%~dp0${host}.js" %*\r\n`)
  } else writeFileSync(join(machine.bin, host), `#!${process.execPath}\n${source}`, { mode: 0o755 })

  const fake = {
    script: (next: Script) => writeFileSync(scriptFile, JSON.stringify(next)),
    /** The model calls so far. */
    calls: (): {
      args: string[]
      stdin: string
      env: Record<string, string>
      input: Record<string, never>
    }[] =>
      existsSync(callsFile)
        ? readFileSync(callsFile, 'utf8')
            .split('\n')
            .filter(Boolean)
            .map((line) => JSON.parse(line))
        : [],
  }
  fake.script(script)
  return fake
}
