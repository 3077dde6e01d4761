import { singleQuoted, UNKNOWN } from './command.ts'
import { cmdletWords, equivalentOf, methodWords, nameTests, unquoted } from './powershell-cmdlets.ts'
import { KEYWORDS, parsePowerShell, type Stage, type Statement, type Token } from './powershell-syntax.ts'

const MAX_CHARACTERS = 100_000
const MAX_LOOP_WORDS = 1000
const REDIRECT = /^[*\d]?>/
/** `$name`, `${name}`, `$($name)` and `%name%`. The properties that give a file's path change nothing. */
const VARIABLE = /\$(?:[{]|\(\$)?(?:env:)?(\w+)(?:\.(?:FullName|Path|PSPath|Name)\b)?[)}]?|%([a-z_]\w+)%/gi
const POSIX_VALUES: Record<string, string> = {
  USERPROFILE: '"$HOME"',
  TEMP: '"$TMPDIR"',
  TMP: '"$TMPDIR"',
  APPDATA: '"$HOME"/AppData/Roaming',
  LOCALAPPDATA: '"$HOME"/AppData/Local',
  PSITEM: '"$_"',
  NULL: '/dev/null',
  PROFILE: '"$HOME"/Documents/PowerShell/profile.ps1',
}

type Translation = {
  /** Each command as it was written, by its rewritten text. */
  originals: Map<string, string>
  /** Lines that set the value of a bracketed group, and must come before the statement that uses it. */
  hoisted: string[]
  groups: number
}

/** The plain forms of PowerShell and `cmd.exe`, rewritten for the one parser. Conditions are dropped. */
export function posixFromPowerShell(script: string): { posix: string; originals: Map<string, string> } {
  if (script.length > MAX_CHARACTERS) throw new RangeError('Too long')
  const translation: Translation = { originals: new Map(), hoisted: [], groups: 0 }
  return { posix: sequence(parsePowerShell(script), translation), originals: translation.originals }
}

function sequence(statements: Statement[] | undefined, translation: Translation): string {
  if (!statements?.length) return ':'
  const outer = translation.hoisted
  const lines = statements.map((each, index) => {
    translation.hoisted = []
    const line = statement(each.stages, translation)
    const isChained = each.chained && index < statements.length - 1
    return [...translation.hoisted, line].join('\n') + (isChained ? ' && ' : '\n')
  })
  translation.hoisted = outer
  return lines.join('')
}

function statement(stages: Stage[], translation: Translation): string {
  const [first = { tokens: [], source: '' }, ...later] = stages
  const [head, second, ...rest] = first.tokens
  const [, isExported, name] = (second?.text === '=' && /^\$(env:)?(\w+)$/i.exec(head?.text ?? '')) || []
  if (name) {
    const value = pipeline([{ ...first, tokens: rest }, ...later], translation)
    return isExported ? `export ${name.toUpperCase()}="$(${value}\n)"` : assignment(name.toUpperCase(), value)
  }

  const [loop, ...filters] = second?.group?.[0]?.stages ?? []
  const [item, , ...items] = loop?.tokens ?? []
  if (head?.text.toLowerCase() !== 'foreach' || !loop || !/^\$\w+$/.test(item?.text ?? ''))
    return pipeline(stages, translation)
  const list = pipeline([{ ...loop, tokens: items }, ...filters], translation)
  return `${list} | ${forEach(item?.text.slice(1).toUpperCase() ?? '_', rest[0], translation)}`
}

function assignment(name: string, value: string): string {
  return `mapfile ${name} < <(${value}\n)`
}

function forEach(name: string, block: Token | undefined, translation: Translation): string {
  return `while read ${name}; do ${sequence(block?.group, translation)}\ndone`
}

function pipeline(stages: Stage[], translation: Translation): string {
  const nameAt = (index: number): string => stages[index]?.tokens[0]?.text.toLowerCase() ?? ''
  const commands = stages.map((stage, index) => {
    const blocks = stage.tokens.filter(({ isBlock }) => isBlock)
    if (index > 0 && blocks.length > 0 && /^(?:%|foreach(?:-object)?)$/.test(nameAt(index)))
      return `{ ${blocks.map((block) => forEach('_', block, translation)).join('\n')}\n}`
    for (const { group } of blocks) translation.hoisted.push(sequence(group, translation))

    const words = commandWords(stage.tokens, index > 0, translation)
    const next = stages[index + 1]
    const isFiltered = /^(?:\?|where(?:-object)?)$/.test(nameAt(index + 1))
    if (next && isFiltered && equivalentOf(nameAt(index)) === 'find') words.push(...nameTests(next))
    const command = words.join(' ') || ':'
    translation.originals.set(command, stage.source)
    return command
  })
  return commands.join(' | ')
}

function commandWords(all: Token[], piped: boolean, translation: Translation): string[] {
  const wordOf = (token: Token, isPath = false): string => word(token, isPath, translation)
  const tokens = withoutBatchPrefix(all.filter(({ isBlock }) => !isBlock))
  const at = tokens.findIndex(({ text }) => REDIRECT.test(text))
  const redirects = (at < 0 ? [] : tokens.slice(at)).map((token) => {
    if (REDIRECT.test(token.text)) return token.text.replace('*', '&')
    return token.text.toLowerCase() === 'nul' ? '/dev/null' : wordOf(token, true)
  })
  const own = at < 0 ? tokens : tokens.slice(0, at)
  const [head, ...args] = own[0]?.text === '&' ? own.slice(1) : own
  if (!head) return redirects
  const name = head.text.toLowerCase()

  if (KEYWORDS.has(name)) return [':', ...args.map((token) => wordOf(token))]
  const method = own.at(-1)
  if (method?.group && method.text && own.length <= 2 && (method === head || !head.text)) {
    const receiver = method === head ? { text: head.text.replace(/\.\w+$/, '') } : head
    return [...methodWords(method, wordOf(receiver, true), wordOf), ...redirects]
  }
  if (head === own[0] && /^(?:[$"'[-]|@["']|$)/.test(name)) {
    const values = own.filter(({ text }) => !/^\.(?:FullName|Path)$/i.test(text))
    const words = values.map((token) => wordOf(token))
    const isList = values.slice(1).every(({ continuesList }) => continuesList)
    return [...(isList ? ['printf', "'%s\\n'", ...words] : ['echo', UNKNOWN]), ...redirects]
  }
  if (/^(?:start-process|saps)$/.test(name)) {
    const line = args.filter(({ text }) => !text.startsWith('-')).map((token) => wordOf(token))
    return ['powershell', '-c', ...line]
  }
  const words = cmdletWords(name, args, piped, wordOf) ?? [head, ...args].map((token) => wordOf(token))
  return [...words, ...redirects]
}

/** `if exist dist rd /s dist` and `for /d %d in (*) do rd /s %d` both end in the command that they run. */
function withoutBatchPrefix(tokens: Token[]): Token[] {
  const texts = tokens.slice(0, 9).map(({ text }) => text.toLowerCase())
  if (texts[0] === 'if' && texts.includes('exist')) return tokens.slice(texts.indexOf('exist') + 2)
  if (texts[0] !== 'for' || !texts.includes('do')) return tokens
  const at = texts.indexOf('in')
  const item = texts[at - 1] ?? ''
  const names = tokens[at + 1]?.group?.[0]?.stages[0]?.tokens ?? [{ text: UNKNOWN }]
  const body = tokens.slice(texts.indexOf('do') + 1)
  if (names.length * body.length > MAX_LOOP_WORDS) throw new RangeError('Too long')
  return withoutBatchPrefix(
    body.flatMap((token) =>
      unquoted(token.text).toLowerCase() === item ? names : { ...token, text: token.text.replace(/^@/, '') },
    ),
  )
}

function word(token: Token, isPath: boolean, translation: Translation): string {
  if (token.group) {
    const name = `_${++translation.groups}`
    const value = token.text
      ? commandWords([token], false, translation).join(' ')
      : sequence(token.group, translation)
    translation.hoisted.push(assignment(name, value))
    return `"\${${name}[@]}"`
  }
  const text = isPath ? token.text.replaceAll('\\', '/') : token.text
  if (/^@["']/.test(text)) return singleQuoted(text.slice(2, -2).trim())
  if (text.startsWith("'")) return singleQuoted(unquoted(text).replaceAll("''", "'"))
  const list = /^\$(\w+)$/.exec(text)?.[1]?.toUpperCase()
  if (list) return POSIX_VALUES[list] ?? `"\${${list}[@]}"`

  const bare = (text.startsWith('"') ? text.slice(1).replace(/"$/, '') : text.replace(/^~/, '$HOME')).replace(
    /`(.)|""|"/gs,
    (found, escaped) =>
      escaped === 'n' ? '\n' : (escaped ?? (found === '""' && text[0] === '"' ? '"' : '')),
  )
  let posix = ''
  let position = 0
  for (const { 0: found, 1: own, 2: batch = '', index } of bare.matchAll(VARIABLE)) {
    const name = (own ?? batch).toUpperCase()
    posix += singleQuoted(bare.slice(position, index)) + (POSIX_VALUES[name] ?? `"$${name}"`)
    position = index + found.length
  }
  return posix + singleQuoted(bare.slice(position))
}
