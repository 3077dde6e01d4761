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
  return YES.test((await ask(`${question} [y/N]`, (answer) => YES.test(answer) || NO.test(answer))) ?? '')
}

/** Offers yes, no and one more choice, by its letter. Undefined for a bare Enter, and without a terminal. */
export async function choose(question: string, letter?: string): Promise<'yes' | 'no' | 'other' | undefined> {
  const isOther = (answer: string): boolean => answer.toLowerCase() === letter
  const answer = await ask(question, (each) => YES.test(each) || NO.test(each) || isOther(each))
  if (!answer) return undefined
  return isOther(answer) ? 'other' : YES.test(answer) ? 'yes' : 'no'
}

/** Asks until the answer is valid. Undefined without a terminal, or once its input has ended. */
export async function ask(
  question: string,
  isValid: (answer: string) => boolean,
): Promise<string | undefined> {
  if (!isInteractive() || process.stdin.readableEnded) return undefined
  const reader = createInterface({ input: process.stdin, output: process.stderr })
  reader.once('SIGINT', () => {
    printAside('')
    process.exit(130)
  })
  const closed = new Promise<undefined>((resolve) => reader.once('close', () => resolve(undefined)))
  for (;;) {
    const answer = (
      await Promise.race([reader.question(`${question} `).catch(() => undefined), closed])
    )?.trim()
    if (answer === undefined) printAside('')
    else if (!isValid(answer)) continue
    reader.close()
    return answer
  }
}

/** Shows what a command would do, and goes ahead on `--yes` or on a yes at a terminal. `--json` shows and asks nothing. */
export async function isAgreed(
  preview: readonly string[],
  question: string,
  { yes, json }: { yes?: boolean; json?: boolean },
): Promise<boolean> {
  if (json) return yes === true
  print(...preview)
  if (yes || (await confirm(question))) return true
  print(`Nothing has been changed.${isInteractive() ? '' : ' To go ahead, run it again with --yes.'}`)
  return false
}
