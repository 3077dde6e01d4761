import { UNKNOWN } from './command.ts'

/**
 * Source code whose comments are gone, and whose string literals have become `«0»`, `«1»` and so on.
 * Patterns spell those marks `\xab` and `\xbb`, since a bundle loads faster when it is all ASCII.
 */
export type MaskedCode = { text: string; strings: string[]; lookUps: number }

const MAX_EXPRESSION = 500
const MAX_HOPS = 4
const MAX_LOOK_UPS = 200

/** After this, text that is only data can no longer be taken for a call. */
export function maskCode(code: string, comment: '#' | '//'): MaskedCode {
  const strings: string[] = []
  const opening = comment === '#' ? /"""|'''|["'`]|#/g : /["'`]|(?<![:\\])\/\/|(?<=^|\s)\/\*/g
  let text = ''
  let position = 0
  for (let found = opening.exec(code); found; found = opening.exec(code)) {
    const [mark] = found
    const closing = mark === comment ? '\n' : mark === '/*' ? '*/' : mark
    const isOneLine = mark === '"' || mark === "'"
    let end = opening.lastIndex
    while (end < code.length && !code.startsWith(closing, end) && !(isOneLine && code[end] === '\n')) {
      end += code[end] === '\\' ? 2 : 1
    }
    const before = code.slice(position, found.index)
    const body = code.slice(opening.lastIndex, end)
    if (/["'`]/.test(mark)) {
      const fills = mark === '`' || /\br?fr?$/.test(before.slice(-3))
      strings.push(
        body.replace(fills ? /\$?\{[^{}]*\}/g : /#\{[^{}]*\}/g, UNKNOWN).replace(/\\(["'\\])/g, '$1'),
      )
      text += `${before.replace(/\b[frb]{1,2}$/, '')}\xab${strings.length - 1}\xbb`
    } else text += `${before}\n`
    position = end + closing.length
    opening.lastIndex = position
  }
  return { text: text + code.slice(position), strings, lookUps: 0 }
}

/** The items of the list that starts at `start`, just after its opening bracket. */
export function listAt(text: string, start: number, separator = ','): string[] {
  const items = ['']
  let depth = 0
  for (const character of text.slice(start, start + MAX_EXPRESSION)) {
    if ('([{'.includes(character)) depth++
    if (')]}'.includes(character)) depth--
    if (depth < 0 || (depth === 0 && character === ';')) break
    if (depth === 0 && character === separator) items.push('')
    else items[items.length - 1] += character
  }
  return items.map((item) => item.trim()).filter(Boolean)
}

/** The text that a simple expression stands for: literals, variables set from them, and joined paths. */
export function evaluate(expression: string, code: MaskedCode, before: number, hops = 0): string {
  if (hops > MAX_HOPS) return UNKNOWN
  const each = (items: string[]): string[] => items.map((item) => evaluate(item, code, before, hops + 1))
  const literal = /^\xab(\d+)\xbb$/.exec(expression)
  if (literal) return code.strings[Number(literal[1])] ?? UNKNOWN

  for (const operator of ['+', '/']) {
    const operands = listAt(expression, 0, operator)
    if (operands.length > 1) return each(operands).join(operator === '/' ? '/' : '')
  }
  if (/^\w+$/.test(expression)) {
    if (++code.lookUps > MAX_LOOK_UPS) return UNKNOWN
    const assignments = code.text
      .slice(0, before)
      .matchAll(new RegExp(`\\b${expression} ?= ?(?!=)([^;\\n]+)`, 'g'))
    const last = [...assignments].at(-1)
    return last ? evaluate((last[1] ?? '').trim(), code, last.index, hops + 1) : UNKNOWN
  }
  if (/mkdtemp|mktmpdir|TemporaryDirectory/.test(expression)) return '/tmp/tmp.XXXXXXXXXX'
  const call = /^(?:require\(\xab\d+\xbb\))?[\w.]*?(\w+)\(/.exec(expression)
  const name = call?.[1] ?? ''
  if (/^(?:tmpdir|gettempdir)$/.test(name)) return '/tmp'
  if (/^(?:homedir|home)$/.test(name)) return '~'
  if (/^(?:cwd|getcwd)$/.test(name)) return '.'
  if (!call || !/^(?:Path|join|resolve|str|expanduser|abspath)$/.test(name)) return UNKNOWN
  return each(listAt(expression, call[0].length)).join('/')
}

/** Every value that an expression takes: more than one if it is the variable of a loop over a list or a glob. */
export function evaluateAll(expression: string, code: MaskedCode, at: number): string[] {
  const source = /^\w+$/.test(expression) ? loopSource(expression, code, at) : undefined
  if (source === undefined) return [evaluate(expression, code, at)]
  if (/^[[(]/.test(source)) return listAt(source, 1).map((item) => evaluate(item, code, at))
  const [, folder = 'glob', deep, pattern = ''] = /^(?:(.*?)\.)?(r?)glob\((\xab\d+\xbb)/.exec(source) ?? []
  const start = folder === 'glob' ? '' : `${evaluate(folder.replace(/^\((.*)\)$/, '$1'), code, at)}/`
  return [`${start}${deep ? '**/' : ''}${evaluate(pattern, code, at)}`]
}

/** The text from where the loop that last set `name` gives its items. Undefined if no loop did. */
function loopSource(name: string, code: MaskedCode, at: number): string | undefined {
  if (++code.lookUps > MAX_LOOK_UPS) return undefined
  const ahead = code.text.slice(at, at + MAX_EXPRESSION)
  const comprehension = new RegExp(`^[^;\\n]*?\\) for ${name} in (.*)`).exec(ahead)
  if (comprehension) return comprehension[1]
  const settings = new RegExp(
    `\\b${name} (in|of) |(\\[[^[\\]]*\\])\\.(?:forEach|map)\\(\\(?${name}\\b|\\b${name} ?=(?![=>])`,
    'g',
  )
  const last = [...code.text.slice(0, at).matchAll(settings)].at(-1)
  if (!last?.[1]) return last?.[2]
  const start = last.index + last[0].length
  return code.text.slice(start, start + MAX_EXPRESSION)
}
