import { singleQuoted, UNKNOWN } from './command.ts'

/** Each cmdlet, alias or `cmd.exe` command, under the POSIX command that does the same. */
const EQUIVALENTS = Object.entries({
  rm: 'remove-item ri rm del erase rd rmdir',
  mv: 'move-item mi mv move rename-item ren rni',
  cp: 'copy-item cpi cp copy',
  cd: 'set-location sl cd chdir',
  pushd: 'push-location',
  popd: 'pop-location',
  tee: 'set-content add-content ac clear-content clc out-file tee-object new-item ni',
  echo: 'write-output write-host',
  cat: 'get-content gc type',
  find: 'get-childitem gci dir ls',
  eval: 'invoke-expression iex',
})

const TOKEN =
  /@'[\s\S]*?(?:\n'@|$)|@"[\s\S]*?(?:\n"@|$)|#.*|&&|\|\||[*\d]?>>?(?:&\d)?|[;|\n{}(),]|(?:'[^']*'?|"[^"]*"?|[^\s;|{}(),'">])+/g
const MAX_CHARACTERS = 100_000
const SEPARATOR = /^(?:&&|\|\||[;|\n{}()])$/
const NOT_A_PATH = /^-(?:value|encoding|erroraction|ea|itemtype|type|exclude|inputobject|depth)$/i
const HOME_NAMES = new Map([
  ['USERPROFILE', 'HOME'],
  ['TEMP', 'TMPDIR'],
  ['TMP', 'TMPDIR'],
])

/** The plain forms of PowerShell, rewritten for the one parser. Blocks become plain sequences. */
export function posixFromPowerShell(script: string): string {
  if (script.length > MAX_CHARACTERS) throw new RangeError('Too long')
  let posix = ''
  let tokens: string[] = []
  let piped = false
  for (const token of [...(script.replace(/`\r?\n/g, ' ').match(TOKEN) ?? []), ';']) {
    if (!SEPARATOR.test(token)) {
      if (token !== ',' && token !== '&' && !token.startsWith('#')) tokens.push(token)
      continue
    }
    // What stands in brackets is followed on its own, and its value is not known.
    if (token === '(' && tokens.length > 0) tokens.push(UNKNOWN)
    posix += `${statement(tokens, piped) || ':'}${token === '|' ? ' | ' : '\n'}`
    piped = token === '|'
    tokens = []
  }
  return posix
}

function statement(tokens: string[], piped: boolean): string {
  const [first = '', second, third = "''"] = tokens
  const variable = /^\$(env:)?(\w+)$/i.exec(first)
  if (variable && second === '=') {
    const isLiteral = /^["'$\d@]/.test(third)
    const value = isLiteral ? word(third) : `$(${statement(tokens.slice(2), false)})`
    return `${variable[1] ? 'export ' : ''}${variable[2]?.toUpperCase()}=${value}`
  }
  const at = tokens.findIndex((token) => /^[*\d]?>/.test(token))
  const redirects =
    at < 0
      ? []
      : tokens.slice(at).map((token) => (/^[*\d]?>/.test(token) ? token.replace('*', '&') : word(token)))
  const own = at < 0 ? tokens : tokens.slice(0, at)
  const program = EQUIVALENTS.find(([, aliases]) => aliases.split(' ').includes(first.toLowerCase()))?.[0]
  const words = program ? cmdlet(program, own.slice(1), piped) : own.map(word)
  return [...(/^(?:@?["'])/.test(first) && own.length === 1 ? ['echo'] : []), ...words, ...redirects].join(
    ' ',
  )
}

function cmdlet(program: string, args: string[], piped: boolean): string[] {
  if (program === 'echo' || program === 'eval') return [program, ...args.map(word)]
  if (args.some((token) => /^-whatif$/i.test(token))) return []
  const isSwitch = (token: string): boolean => /^(?:-|\/[a-z]$)/i.test(token)
  const after = (option: RegExp): string[] => args.filter((_, index) => option.test(args[index - 1] ?? ''))
  const filters = after(/^-(?:filter|include)$/i)
  const destination = after(/^-(?:destination|newname)$/i)
  const skipped = [...after(NOT_A_PATH), ...filters, ...destination]
  const paths = [...args.filter((token) => !isSwitch(token) && !skipped.includes(token)), ...destination].map(
    (token) => word(token.replaceAll('\\', '/')),
  )
  if (program === 'find') return [program, ...paths, ...filters.flatMap((filter) => ['-name', word(filter)])]
  if (program === 'tee') return [program, ...paths.slice(0, 1)]
  if (program !== 'rm') return [program, ...paths]
  const recursive = args.some((token) => /^(?:-r|-fr$|\/s$)/i.test(token))
  return [...(piped && paths.length === 0 ? ['xargs'] : []), program, ...(recursive ? ['-r'] : []), ...paths]
}

function word(token: string): string {
  if (/^@["']/.test(token)) return singleQuoted(token.slice(2, -2).trim())
  if (token.startsWith("'")) return singleQuoted(token.slice(1, -1))
  const pieces = token
    .replaceAll('"', '')
    .replace(/^~/, '$HOME')
    .split(/\$(?:env:)?(\w+)/i)
  const variable = (name: string): string =>
    name === 'NULL' ? '/dev/null' : `"$${HOME_NAMES.get(name) ?? name}"`
  return pieces
    .map((piece, index) => (index % 2 ? variable(piece.toUpperCase()) : singleQuoted(piece)))
    .join('')
}
