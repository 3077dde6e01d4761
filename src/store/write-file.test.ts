import {
  chmodSync,
  chownSync,
  linkSync,
  lstatSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createTestApp } from '../../tests/support/test-app.ts'
import { appendLine, replaceFile } from './write-file.ts'

describe.skipIf(process.platform === 'win32')('a rewrite', () => {
  function setUp() {
    const folder = createTestApp().machine.project
    const [file, link] = ['file', 'link'].map((name) => join(folder, name))
    writeFileSync(file, 'the old and longer text')
    return { folder, file, link }
  }

  test.each([symlinkSync, linkSync])('keeps the mode and a link (%#)', (makeLink) => {
    const { file, link } = setUp()
    chmodSync(file, 0o640)
    makeLink(file, link)
    replaceFile(link, 'new')
    expect([readFileSync(file, 'utf8'), statSync(link).mode & 0o777]).toEqual(['new', 0o640])
  })

  test.each([replaceFile, appendLine])('leaves a link whose target is away (%#)', (write) => {
    const { folder, link } = setUp()
    symlinkSync(join(folder, 'away'), link)
    expect(() => write(link, 'new')).toThrow('which is not there')
    expect(lstatSync(link).isSymbolicLink()).toBe(true)
  })

  test.runIf(process.getuid?.() === 0)("by root keeps the owner, and gives new files to the folder's", () => {
    const { folder, file } = setUp()
    chownSync(file, 1001, 1002)
    chownSync(folder, 1003, 1004)
    const fresh = join(folder, 'a', 'b', 'fresh')
    for (const path of [file, fresh]) replaceFile(path, 'new')
    const owners = [file, join(folder, 'a'), fresh].map(
      (path) => `${statSync(path).uid}:${statSync(path).gid}`,
    )
    expect(owners).toEqual(['1001:1002', '1003:1004', '1003:1004'])
  })
})
