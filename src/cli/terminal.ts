import { createInterface } from 'node:readline/promises'
import { pipeline } from 'node:stream/promises'
import colors from 'picocolors'
import { printable } from '../core/text/printable.ts'

const { NO_COLOR, FORCE_COLOR, TERM } = process.env
const forced = FORCE_COLOR !== undefined && FORCE_COLOR !== '0'

export const paint = colors.createColors(
  !NO_COLOR && (forced || (process.stdout.isTTY === true && TERM !== 'dumb')),
)

export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`)
}

/** For progress, warnings and errors, so that what a script reads from stdout stays clean. */
export function printAside(...lines: string[]): void {
  process.stderr.write(`${lines.join('\n')}\n`)
}

export function printJson(value: unknown): void {
  print(asJson(value))
}

const asJson = (value: unknown): string => JSON.stringify(value, null, 2).replace(/[^\n]+/g, printable)

/** The same for a list whose text may not fit the heap. */
export function printJsonList(items: Iterable<unknown>): Promise<void> {
  function* pieces(): Generator<string> {
    let before = '['
    for (const item of items) {
      yield `${before}\n  ${asJson(item).replaceAll('\n', '\n  ')}`
      before = ','
    }
    yield before === '[' ? '[]\n' : '\n]\n'
  }
  return printPieces(pieces())
}

export function printPieces(pieces: Iterable<string>): Promise<void> {
  return pipeline(pieces, process.stdout, { end: false })
}

export function isInteractive(): boolean {
  return process.stdin.isTTY === true && process.stderr.isTTY === true
}

/** `ㅛ` and `ㅜ` are what y and n type in the Korean layout. */
const YES = /^(?:y|yes|ㅛ|네|예|응)$/i
const NO = /^(?:|n|no|ㅜ|아니[오요]?)$/i

/** Asks only on a terminal. Anywhere else the answer is no. */
export async function confirm(question: string): Promise<boolean> {
  if (!isInteractive()) return false
  const reader = createInterface({ input: process.stdin, output: process.stderr })
  reader.once('SIGINT', () => {
    printAside('')
    process.exit(130)
  })
  const closed = new Promise<undefined>((resolve) => reader.once('close', () => resolve(undefined)))
  for (;;) {
    const answer = (
      await Promise.race([reader.question(`${question} [y/N] `).catch(() => undefined), closed])
    )?.trim()
    if (answer === undefined) printAside('')
    else if (!YES.test(answer) && !NO.test(answer)) continue
    reader.close()
    return YES.test(answer ?? '')
  }
}
