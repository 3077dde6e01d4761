import { closeSync, openSync, readSync, statSync } from 'node:fs'

const CHUNK = 1024 * 1024

/** Zero for a transcript that the host has not written yet. */
export function transcriptSize(file: string): number {
  try {
    const stats = statSync(file, { throwIfNoEntry: false })
    return stats?.isFile() ? stats.size : 0
  } catch {
    return 0
  }
}

/** Searches raw bytes, which a hook can afford where parsing them would be too slow. */
export function holdsAny(file: string, from: number, to: number, signs: readonly string[]): boolean {
  const overlap = Math.max(...signs.map((sign) => sign.length))
  const buffer = Buffer.allocUnsafe(Math.min(CHUNK + overlap, to - from))
  const descriptor = openSync(file, 'r')
  try {
    for (let position = from; position < to; position += CHUNK) {
      const length = readSync(descriptor, buffer, 0, Math.min(buffer.length, to - position), position)
      if (signs.some((sign) => buffer.subarray(0, length).includes(sign))) return true
    }
    return false
  } finally {
    closeSync(descriptor)
  }
}
