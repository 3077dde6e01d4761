import { setTimeout as sleep } from 'node:timers/promises'

/** Only ends a test that has failed already, so it is generous. */
export const PATIENCE_MS = 90_000

/** Resolves to the first truthy result of `look`. `describe` says what was awaited, should it never come. */
export async function until<T>(look: () => T | Promise<T>, describe = () => String(look)): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS
  for (;;) {
    const found = await look()
    if (found) return found
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${describe()}`)
    await sleep(50)
  }
}

/** A promise for a test to fulfil, such as one that holds an answer back. */
export function gate() {
  let open: () => void
  const opened = new Promise<void>((resolve) => {
    open = resolve
  })
  return { opened, open }
}
