import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'

const moduleUrl = JSON.stringify(new URL('./scratch-folder.ts', import.meta.url).href)

async function interrupt(prelude) {
  const program = `
    const { inScratchFolder } = await import(${moduleUrl})
    const waiting = setInterval(() => {}, 1000)
    ${prelude}
    void inScratchFolder((folder) => new Promise(() => process.stdout.write(folder)))`
  const child = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', program], {
    env: {},
  })
  const [folder] = await once(child.stdout.setEncoding('utf8'), 'data')
  expect(existsSync(folder)).toBe(true)
  child.kill('SIGINT')
  const [code, signal] = await once(child, 'exit')
  return { code, signal, isLeft: existsSync(folder) }
}

test.skipIf(process.platform === 'win32')('Ctrl-C cleans up, and still ends the process', async () => {
  expect(await interrupt('')).toEqual({ code: null, signal: 'SIGINT', isLeft: false })
})

test.skipIf(process.platform === 'win32')('a command that handles Ctrl-C itself keeps control', async () => {
  const handler = "process.once('SIGINT', () => clearInterval(waiting))"
  expect(await interrupt(handler)).toEqual({ code: 0, signal: null, isLeft: false })
})
