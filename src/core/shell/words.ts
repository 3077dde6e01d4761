import { forEachChild, type ParameterExpansionPart, type SyntaxNode, type Word, type WordPart } from 'unbash'
import { expandBraces } from './braces.ts'
import { isKnown, UNKNOWN } from './command.ts'
import { type ShellScope, variableOf } from './scope.ts'

export type Expander = {
  scope: ShellScope
  /** Follows the commands of a substitution, and returns what they print. */
  substitute(script: SyntaxNode | undefined): string
  /** A path from which a command reads this text, as with `<(…)`. */
  asFile(text: string): string
  /** Counts expanded text against the limit, since `a=$a$a` doubles it. */
  spend(characters: number): void
}

// No argument can hold a NUL, so it marks where one field ends and the next begins.
const BREAK = '\0'

/** The arguments that a word turns into. */
export function expandWord(word: Word, expander: Expander): string[] {
  const text = expand(word, expander, false)
  const fields = text.includes(BREAK) ? text.split(BREAK).filter(Boolean) : [text]
  if (!word.parts?.some(({ type }) => type === 'BraceExpansion')) return fields
  // Counted against the limit first, since expanding braces takes quadratic time.
  expander.spend(text.length ** 2)
  return fields.flatMap(expandBraces)
}

/** A word in a place where the shell does not split it, such as an assignment. */
export function expandText(word: Word, expander: Expander): string {
  return expand(word, expander, true).replaceAll(BREAK, ' ')
}

export function expandParts(parts: readonly WordPart[], expander: Expander, quoted = true): string {
  let text = ''
  for (const part of parts) {
    const piece = expandPart(part, expander, quoted)
    expander.spend(piece.length)
    text += piece
  }
  return text
}

/** For syntax whose value does not matter to us: only the substitutions in it can run something. */
export function runSubstitutions(node: SyntaxNode, expander: Expander): void {
  forEachChild(node, (child) => {
    if (child.type === 'Script') expander.substitute(child)
    else runSubstitutions(child, expander)
  })
}

function expand(word: Word, expander: Expander, quoted: boolean): string {
  const text = word.parts ? expandParts(word.parts, expander, quoted) : word.value
  if (!word.text.startsWith('~')) return text
  return text.replace(/^~[^/]*/, (tilde) => (tilde === '~' ? variableOf(expander.scope, 'HOME') : UNKNOWN))
}

function expandPart(part: WordPart, expander: Expander, quoted: boolean): string {
  const split = (text: string): string => (quoted ? text : text.replace(/\s+/g, BREAK))
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
    case 'Glob':
      return part.value
    case 'DoubleQuoted':
    case 'LocaleString':
      return expandParts(part.parts, expander)
    case 'SimpleExpansion':
      return split(lookUp(expander.scope, part.text.slice(1)))
    case 'ParameterExpansion':
      return split(expandParameter(part, expander))
    case 'CommandExpansion':
      return split(expander.substitute(part.script).trimEnd())
    case 'ProcessSubstitution':
      return expander.asFile(expander.substitute(part.script))
    case 'BraceExpansion':
      return part.parts ? `{${expandParts(part.parts, expander).replace(/^\{|\}$/g, '')}}` : part.text
    default:
      runSubstitutions(part, expander)
      return part.type === 'ExtendedGlob' ? '*' : UNKNOWN
  }
}

function lookUp(scope: ShellScope, name: string, index?: string): string {
  if (name === '@' || name === '*') return scope.variables.get('@')?.join(BREAK) ?? UNKNOWN
  if (index === undefined) return variableOf(scope, name)
  const items = scope.variables.get(name)
  return (index === '@' || index === '*' ? items?.join(BREAK) : items?.[Number(index)]) ?? UNKNOWN
}

function expandParameter(part: ParameterExpansionPart, expander: Expander): string {
  const { parameter, prefix, index, operation } = part
  if (index) runSubstitutions(index, expander)
  const value = prefix ? UNKNOWN : lookUp(expander.scope, parameter, index?.text)
  if (!operation) return value
  if (operation.type !== 'Default' && operation.type !== 'Remove') {
    runSubstitutions(operation, expander)
    return UNKNOWN
  }
  const operand = expandText(operation.operand, expander)
  if (operation.type === 'Default') {
    if (operation.operator.endsWith('+')) return value && operand
    return operation.operator.endsWith('?') ? value : value || operand
  }
  if (!isKnown(operand) || /[*?[]/.test(operand)) return UNKNOWN
  if (operation.operator.startsWith('#'))
    return value.startsWith(operand) ? value.slice(operand.length) : value
  return value.endsWith(operand) ? value.slice(0, value.length - operand.length) : value
}
