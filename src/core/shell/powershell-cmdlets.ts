import { singleQuoted, UNKNOWN } from './command.ts'
import { baseName, parentOf } from './paths.ts'
import type { Stage, Token } from './powershell-syntax.ts'

/** Rewrites a token as one POSIX word. In a path, backslashes become slashes. */
export type WordOf = (token: Token, isPath?: boolean) => string

/** Each cmdlet, alias or `cmd.exe` command, under the POSIX command that does the same. */
const EQUIVALENTS = {
  rm: 'remove-item ri rm del erase rd rmdir',
  mv: 'move-item mi mv move rename-item ren rni',
  cp: 'copy-item cpi cp copy',
  cd: 'set-location sl cd chdir',
  pushd: 'push-location',
  popd: 'pop-location',
  mkdir: 'mkdir md',
  tee: 'set-content add-content ac clear-content clc out-file tee-object new-item ni',
  echo: 'write-output write-host',
  cat: 'get-content gc type where-object where ? select-object select sort-object',
  find: 'get-childitem gci dir ls',
  realpath: 'get-item gi resolve-path convert-path join-path',
  eval: 'invoke-expression iex',
}

const MAX_NAME = 100
const MAX_MATCHES = 1000

const VALUED =
  /^-(?:value|encoding|erroraction|ea|itemtype|type|exclude|inputobject|depth|filter|include|destination|newname)$/i

type Parameters = { paths: Token[]; has(name: RegExp): boolean; values(name: RegExp): Token[] }

function readParameters(args: Token[]): Parameters {
  const paths: Token[] = []
  const switches: string[] = []
  const named: [name: string, value: Token][] = []
  let owner: string | undefined
  for (const [index, token] of args.entries()) {
    const before = args[index - 1]?.text ?? ''
    if (!token.continuesList) owner = VALUED.test(before) ? before : undefined
    if (owner) named.push([owner, token])
    else if (/^-(?:literal)?path:./i.test(token.text)) paths.push({ text: token.text.replace(/^[^:]*:/, '') })
    else if (token.text.startsWith('-')) switches.push(token.text)
    // `cmd.exe` also takes its switches in one word: `/s/q`.
    else if (/^(?:\/\/?[a-z](?::[a-z-]+)?)+$/i.test(token.text)) switches.push(...token.text.split(/(?=\/)/))
    else paths.push(token)
  }
  return {
    paths,
    has: (name) => switches.some((text) => name.test(text)),
    values: (name) => named.filter(([owner]) => name.test(owner)).map(([, value]) => value),
  }
}

export function equivalentOf(name: string): string | undefined {
  return Object.entries(EQUIVALENTS).find(([, aliases]) => ` ${aliases} `.includes(` ${name} `))?.[0]
}

/** The POSIX words for a cmdlet, whose name is in lower case. Undefined for any other program. */
export function cmdletWords(
  name: string,
  args: Token[],
  piped: boolean,
  wordOf: WordOf,
): string[] | undefined {
  const program = equivalentOf(name)
  if (!program) return undefined
  if (program === 'echo' || program === 'eval') return [program, ...args.map((token) => wordOf(token))]
  // It passes on some of its input, and what holds for all of that holds for those.
  if (/^(?:where|\?|select|sort)/.test(name)) return ['cat']
  const given = readParameters(args)
  if (given.has(/^-whatif$/i)) return [':']
  const pathsOf = (tokens: Token[]): string[] => tokens.map((token) => wordOf(token, true))
  const filters = pathsOf(given.values(/^-(?:filter|include)$/i))
  if (program === 'find') return listing(given.paths, filters, wordOf)
  if (program === 'tee') return writing(name, given, piped, wordOf)

  const paths = pathsOf([...given.paths, ...given.values(/^-(?:destination|newname)$/i)])
  if (name === 'join-path') return ['echo', paths.join('/')]
  if (program === 'mkdir' && given.has(/^-force$/i)) return [program, '-p', ...paths]
  if (program !== 'rm') return [program, ...paths]
  const recursive = given.has(/^(?:-r|-fr$|\/s$)/i)
  const fromInput = piped && paths.length === 0
  if (paths.length * filters.length > MAX_MATCHES) throw new RangeError('Too long')
  const matches = paths.flatMap((path) =>
    filters.map((filter) => `${path}${recursive ? '/**/' : '/../'}${filter}`),
  )
  return [
    ...(fromInput ? ['xargs', '-d', "'\\n'"] : []),
    program,
    ...(recursive ? ['-r'] : []),
    ...(filters.length > 0 ? matches : paths),
  ]
}

function listing(paths: Token[], filters: string[], wordOf: WordOf): string[] {
  const only = paths.length === 1 ? unquoted(paths[0]?.text ?? '').replaceAll('\\', '/') : ''
  // `dir logs\*.log` names a folder and a filter in one.
  const pattern = baseName(only).includes('*') ? baseName(only) : undefined
  const roots = pattern === undefined ? paths : [{ text: `"${parentOf(only).replace(/^~/, '$HOME')}"` }]
  const names = filters.length === 0 && pattern ? [singleQuoted(pattern)] : filters
  return ['find', ...roots.map((token) => wordOf(token, true)), ...anyNameOf(names)]
}

function anyNameOf(names: string[]): string[] {
  if (names.length === 0) return []
  return ["'('", ...names.flatMap((name, index) => [...(index ? ['-o'] : []), '-name', name]), "')'"]
}

/** The tests of `find` for a `Where-Object` that only picks names, such as `{ $_.Name -eq 'dist' }`. */
export function nameTests({ tokens: [, block], source }: Stage): string[] {
  const condition = block?.isBlock ? (block.group?.[0]?.stages[0]?.source ?? '') : source.replace(/^\S+ /, '')
  const picked = condition.split(/ -or /i).map((choice) => {
    const [, property = '', list] =
      /(?:^|-and )(?:\$_\.)?(Name|Extension) -(?:eq|like|in) @?\(?((?:["'][^"']+["'],? ?)+)/i.exec(choice) ??
      []
    const start = property.toLowerCase() === 'extension' ? '*' : ''
    return list?.match(/(?<=["'])[^"', ][^"']*(?=["'])/g)?.map((name) => singleQuoted(start + name))
  })
  return picked.includes(undefined) ? [] : anyNameOf(picked.flatMap((names) => names ?? []))
}

function writing(name: string, { paths, has, values }: Parameters, piped: boolean, wordOf: WordOf): string[] {
  const file = paths.slice(0, 1).map((token) => wordOf(token, true))
  if (values(/^-(?:item)?type$/i).some(({ text }) => /dir/i.test(text)))
    return ['mkdir', ...(has(/^-force$/i) ? ['-p'] : []), ...file]
  // Without -Force, New-Item leaves an existing file alone.
  const keeps =
    /^(?:add-content|ac)$/.test(name) || has(/^-append$/i) || (/^n/.test(name) && !has(/^-force$/i))
  const text = [...values(/^-(?:value|inputobject)$/i), ...paths.slice(1)].map((token) => wordOf(token))
  const input = piped || text.length === 0 ? [] : ['<<<', text.join("'\n'")]
  return ['tee', ...(keeps ? ['-a'] : []), ...file, ...input]
}

/** The POSIX words for a call of a .NET method. `receiver` is the object before the dot, as a word. */
export function methodWords({ text, group }: Token, receiver: string, wordOf: WordOf): string[] {
  const [, type = '', method = ''] = /(?:(\w+)\]::|\.)(\w+)$/.exec(text.slice(-MAX_NAME).toLowerCase()) ?? []
  const args = group?.[0]?.stages[0]?.tokens ?? []
  const paths = args.map((token) => wordOf(token, true))
  const [path = UNKNOWN] = paths
  const recursive = args.some((token) => /^(?:\$true|1)$/i.test(token.text)) ? ['-r'] : []
  if (type === '' && method === 'delete') return ['rm', ...recursive, receiver]
  if (type === 'path' && method === 'gettemppath') return ['echo', '"$TMPDIR"']
  if (type === 'path' && /^(?:combine|join|getfullpath)$/.test(method)) return ['echo', paths.join('/')]
  if (/^(?:file|directory|filesystem)$/.test(type)) {
    if (method === 'deletedirectory') return ['rm', '-r', path]
    if (method.startsWith('delete')) return ['rm', ...recursive, path]
    if (/^(?:move|copy)/.test(method)) return [method.startsWith('move') ? 'mv' : 'cp', ...paths.slice(0, 2)]
    if (/^(?:write|append)all/.test(method)) {
      const input = args[1] ? wordOf(args[1]) : UNKNOWN
      return ['tee', ...(method.startsWith('append') ? ['-a'] : []), path, '<<<', input]
    }
  }
  return ['echo', UNKNOWN]
}

export function unquoted(text: string): string {
  return /^["']/.test(text) ? text.slice(1, -1) : text
}
