export type Arguments = {
  operands: string[]
  /** How many operands stand before `--`. Undefined without one. */
  dashesAt?: number
  /** Whether any of these options, parted by spaces, was given. `-rf` gives both `-r` and `-f`. */
  has(options: string): boolean
  values(options: string): string[]
}

const MAX_CLUSTER = 64

/**
 * Reads arguments as `getopt` does. `valued` lists the options that take a value.
 * With `untilOperand`, the first operand ends the options, as it does for a wrapper.
 */
export function readArguments(args: readonly string[], valued = '', untilOperand = false): Arguments {
  const takesValue = valued.split(/\s+/)
  const given: [option: string, value?: string][] = []
  let operands: string[] = []
  let dashesAt: number | undefined

  for (let index = 0; index < args.length; index++) {
    const word = args[index] ?? ''
    const isOption = word.length > 1 && word.startsWith('-')
    if (word === '--' || (untilOperand && !isOption)) {
      if (word === '--') dashesAt = operands.length
      operands = operands.concat(args.slice(isOption ? index + 1 : index))
      break
    }
    if (!isOption) operands.push(word)
    else if (takesValue.includes(word)) given.push([word, args[++index]])
    else if (word.startsWith('--')) given.push(splitAtEquals(word))
    else {
      for (let at = 1; at < Math.min(word.length, MAX_CLUSTER); at++) {
        const option = `-${word[at]}`
        const hasValue = takesValue.includes(option)
        given.push([option, hasValue ? word.slice(at + 1) || args[++index] : undefined])
        if (hasValue) break
      }
    }
  }

  const among = (options: string): typeof given => {
    const wanted = options.split(' ')
    return given.filter(([option]) => wanted.includes(option))
  }
  return {
    operands,
    dashesAt,
    has: (options) => among(options).length > 0,
    values: (options) => among(options).flatMap(([, value]) => value ?? []),
  }
}

export function splitAtEquals(word: string): [name: string, value?: string] {
  const at = word.indexOf('=')
  return at < 0 ? [word] : [word.slice(0, at), word.slice(at + 1)]
}
