import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { dataFile } from '../store/data-files.ts'
import { replaceFile } from '../store/write-file.ts'

/* V8's compiled form of the hooks' bundles. It holds nothing but our own code, and can always be deleted. */

/** V8 itself compares only the source's length, so the name tells apart every copy and change of a bundle. */
export function codeCacheFile(dataDir: string, bundle: string, use: readonly string[]): string {
  const { ino, size, ctimeMs } = statSync(bundle)
  const name = [...use, ino, size, ctimeMs, process.version, process.arch].join('-')
  return join(dataFile(dataDir, 'code-cache'), name.replace(/[^\w.-]/g, '_'))
}

/** V8 crashes on damaged code and a checksum would eat the gain, so the file holds two copies that must agree. */
export function readCodeCache(file: string): Buffer | undefined {
  try {
    const both = readFileSync(file)
    const first = both.subarray(0, both.length / 2)
    return first.length > 0 && first.equals(both.subarray(first.length)) ? first : undefined
  } catch {
    return undefined
  }
}

export function writeCodeCache(dataDir: string, file: string, code: Buffer): void {
  try {
    if (existsSync(dataDir)) replaceFile(file, Buffer.concat([code, code]))
  } catch {
    // The next start is a little slower.
  }
}
