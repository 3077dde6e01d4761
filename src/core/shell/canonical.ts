import { parse, type Word, type WordPart } from 'unbash'
import type { ShellAction } from '../conversation/action.ts'

const MAX_CHARACTERS = 100_000

/** Literal text, or anything else as a list that no text can equal. */
type Piece = string | unknown[]

/**
 * A text that is equal for two commands which differ only in quoting or spacing, and never for two that
 * would do different things. It is for comparing and hashing only. In doubt, commands stay different.
 */
export function canonicalCommand({ command, dialect }: Pick<ShellAction, 'command' | 'dialect'>): string {
  const read = dialect === 'powershell' ? powerShellWords : posixTree
  try {
    return JSON.stringify([dialect, (command.length <= MAX_CHARACTERS && read(command)) || command])
  } catch {
    return JSON.stringify([dialect, command])
  }
}

function posixTree(command: string): unknown {
  return withoutLayout(JSON.parse(JSON.stringify(parse(command))))
}

/** The syntax tree without positions, and with each word reduced to what it means. */
function withoutLayout(node: unknown, keepsQuotes = false): unknown {
  if (Array.isArray(node)) return node.map((item) => withoutLayout(item, keepsQuotes))
  if (typeof node !== 'object' || node === null) return node
  const { pos: _pos, end: _end, ...fields } = node as Record<string, unknown>
  if (fields.errors) throw new SyntaxError('The command does not parse')
  if (fields.type === 'Word') return keepsQuotes ? fields.text : piecesOf(node as Word)
  if (fields.type === 'HereDocBody') return fields.text
  if (fields.type === 'HereDocDelimiter') return fields.quoted
  if (fields.type === 'ArithmeticCommand') return ['((', fields.body]
  // Quotes turn a pattern or a regular expression into plain text.
  const isPattern = keepsQuotes || fields.type === 'TestCommand' || fields.type === 'ArithmeticFor'
  const { text: _text, source: _source, ...rest } = fields
  return Object.entries(fields.type === 'Assignment' || fields.type === 'Script' ? rest : fields)
    .filter(([key]) => !key.endsWith('Pos') && !key.endsWith('End'))
    .map(([key, value]) => [key, withoutLayout(value, isPattern || key === 'pattern' || key === 'index')])
}

function piecesOf({ text, value, parts }: Word): Piece[] {
  const all = parts ?? [{ type: 'Literal', text, value, pos: 0, end: 0 }]
  const bare = all.map((part) => (part.type === 'Literal' ? part.text : '"')).join('')
  // Whether a tilde, a brace or a bracket expands depends on the quotes around its neighbours too.
  const mayExpand =
    /^=|^~(?![\w+-]*(?:\/|$))|[=:]~|\[/.test(bare) || (/[{}]/.test(bare) && /,|\.\./.test(text))
  if (mayExpand || all.some(({ type }) => type === 'BraceExpansion')) return [['as written', text]]

  const pieces: Piece[] = bare.startsWith('~') ? [['home']] : []
  for (const piece of all.flatMap((part) => piecesOfPart(part, false))) {
    const last = pieces.at(-1)
    if (typeof piece === 'string' && typeof last === 'string') pieces[pieces.length - 1] = last + piece
    else pieces.push(piece)
  }
  return pieces
}

/** Empty quotes stay as empty text, since they keep `""$X` from vanishing. */
function piecesOfPart(part: WordPart, quoted: boolean): Piece[] {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
      return [part.value]
    case 'DoubleQuoted':
      return part.parts.length > 0 ? part.parts.flatMap((inner) => piecesOfPart(inner, true)) : ['']
    case 'AnsiCQuoted':
      return [part.text.includes('\\') ? [part.text] : part.value]
    case 'CommandExpansion':
      return [[quoted, part.script ? withoutLayout(part.script) : part.text]]
    default:
      return [[quoted, part.text]]
  }
}

/** Only for plain words and strings. Undefined for anything else, since in PowerShell much depends on spacing. */
function powerShellWords(command: string): string[] | undefined {
  const tokens = command.trim().match(/(?:'[^']*'|"[^"]*"|[^ \t])+/g) ?? []
  const isString = (token: string): boolean => /^(?:'[^'"$`]*'|"[^'"$`]*")$/.test(token)
  const isBare = (token: string): boolean => /^[\w./\\:*~=+@$-]+$|^(?:[;|]|&&)$/.test(token)
  if (!tokens.every((token) => isString(token) || isBare(token))) return undefined
  let inArguments = false
  return tokens.map((token, index) => {
    const startsCommand = index === 0 || /^(?:[;|]|&&)$/.test(tokens[index - 1] ?? '')
    if (startsCommand) inArguments = /^[a-z]/i.test(token) && !/^(?:return|throw|exit)$/i.test(token)
    if (!isString(token)) return token
    const text = token.slice(1, -1)
    // Bare, a word such as `-Force` or `1kb` is no longer text.
    return inArguments && /^(?:[a-z_]|\.+[\\/a-z])[\w./\\:*-]*$/i.test(text) ? text : `'${text}'`
  })
}
