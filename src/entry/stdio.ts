import { readSync, writeSync } from 'node:fs'

// Touching `process.stdin` or `process.stdout` would cost a quarter of a Node start.

const CHUNK = 64 * 1024

/** Reads to the end, so that the host never sees a broken pipe. Undefined past `maxBytes`. */
export function readInput(maxBytes: number): string | undefined {
  const chunks: Buffer[] = []
  let size = 0
  for (;;) {
    const chunk = Buffer.allocUnsafe(CHUNK)
    const length = whenReady(() => readSync(0, chunk))
    if (length === 0) return size > maxBytes ? undefined : Buffer.concat(chunks).toString()
    size += length
    if (size <= maxBytes) chunks.push(chunk.subarray(0, length))
  }
}

export function writeOutput(text: string, descriptor = 1): void {
  const bytes = Buffer.from(text)
  for (let written = 0; written < bytes.length; )
    written += whenReady(() => writeSync(descriptor, bytes, written))
}

/** A host may hand over a non-blocking pipe, and Windows ends one with an error. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer()
    } catch (cause) {
      const { code } = cause as NodeJS.ErrnoException
      if (code === 'EOF') return 0
      if (code !== 'EAGAIN') throw cause
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1)
    }
  }
}
