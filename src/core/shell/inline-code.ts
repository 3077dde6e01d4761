import { readArguments } from './arguments.ts'
import { evaluate, evaluateAll, listAt, type MaskedCode, maskCode } from './code-values.ts'
import { lazyNames, type Script, type SimpleCommand, UNKNOWN } from './command.ts'
import { resolvePath } from './paths.ts'

type Equivalent = { words: string[] } | { script: string }

const INTERPRETERS = lazyNames('py node nodejs bun deno tsx ts-node ruby perl php')
const MAX_CHARACTERS = 100_000
const MAX_CALLS = 200

const DELETES_TREE = lazyNames(
  'rmtree remove_tree rm_rf rm_r remove_dir remove_entry rimraf rimrafSync sync removeSync emptyDirSync',
)
const DELETES = lazyNames('rm rmSync rmdir rmdirSync remove unlink unlinkSync delete')
const WRITES = lazyNames(`writeFile writeFileSync appendFile appendFileSync createWriteStream writeTextFile
  writeTextFileSync truncateSync file_put_contents set_key unset_key`)
const MOVES = lazyNames('rename renameSync move replace')
const COPIES = lazyNames('copy copy2 copyfile copyFile copyFileSync cpSync')
const RUNS = lazyNames(
  'system popen exec execSync spawn spawnSync execFileSync shell_exec run call check_call check_output Popen',
)
const QUERIES = lazyNames('execute executescript query executeRawUnsafe')
const PATH_METHODS = lazyNames('write_text write_bytes unlink rename open')
/** Lists, maps and patterns have methods of these names too, so they count only on a `FILE_MODULE`. */
const COMMON_NAMES = lazyNames('remove delete move replace copy run call exec write sync')
const FILE_MODULE =
  /(?:\b(?:os|shutil|subprocess|fs|cp|child_process|Deno|Bun|File|FileUtils|rimraf)|require\(\xab\d+\xbb\))\.$/

/** What the code given to `python -c`, `node -e` and the like does to files, as the shell commands that do the same. */
export function commandsInCode(command: SimpleCommand, written: Script['written']): Equivalent[] {
  const [program = ''] = command.words
  const source =
    program.startsWith('python') || INTERPRETERS.has(program) ? codeOf(command, written) : undefined
  if (!source) return []
  if (source.length > MAX_CHARACTERS) throw new RangeError('Too long')
  const code = maskCode(source, /^(?:py|ruby|perl)/.test(program) ? '#' : '//')
  const found: Equivalent[] = []
  for (const match of code.text.matchAll(/\b(\w+)(?:\(| (?=\xab))/g)) {
    const equivalent = equivalentOf(match[1] ?? '', code, match.index, match.index + match[0].length)
    if (equivalent && found.push(equivalent) > MAX_CALLS) throw new RangeError('Too long')
  }
  return found
}

/** The program text that an interpreter is given, inline, on its input or in a file that the same line wrote. */
export function codeOf(
  { words, folder, input }: SimpleCommand,
  written: Script['written'],
): string | undefined {
  const [program = '', ...args] = words
  if (program === 'deno' && args[0] === 'eval') return args.at(-1)
  const inline = program.startsWith('py') ? '-c' : program === 'php' ? '-r' : '-e -E --eval --print'
  const prints = program === 'node' && args.includes('-p') ? ' -p' : ''
  const { operands, values, has } = readArguments(args, `${inline}${prints} -m -M -r -I -W`, true)
  const [file = '-'] = operands
  if (has(inline + prints)) return values(inline + prints).join('\n')
  if (has('-m')) return undefined
  return file === '-' ? input : written.get(resolvePath(folder, file))
}

function equivalentOf(name: string, code: MaskedCode, at: number, open: number): Equivalent | undefined {
  const before = code.text.slice(Math.max(0, at - 120), at)
  const args = (): string[] => listAt(code.text, open)
  const value = (expression = ''): string => evaluate(expression, code, at) || UNKNOWN
  const paths = (expression = ''): string[] =>
    evaluateAll(expression, code, at).map((each) => each || UNKNOWN)
  const path = (index: number): string => value(args()[index])
  const opensToWrite = (mode: string[]): boolean =>
    mode.some((item) => /^(?:[wax>]|r\+)[bt+>]*$/.test(value(item.replace(/^mode ?= ?/, ''))))
  const onModule = FILE_MODULE.test(before)
  if (COMMON_NAMES.has(name) && !onModule) return undefined

  const receiver =
    PATH_METHODS.has(name) && !onModule
      ? /(\bPath\([^()]*\)|\([^()]*\)|\b\w+)\.$/.exec(before)?.[1]
      : undefined
  if (receiver && !/^(?:io|codecs|promises)$/.test(receiver)) {
    if (name === 'open' && !opensToWrite(args())) return undefined
    const files = paths(receiver.replace(/^\((.*)\)$/, '$1'))
    if (name === 'rename') return { words: ['mv', '--', ...files, path(0)] }
    return { words: [name === 'unlink' ? 'rm' : 'tee', '--', ...files] }
  }
  if (DELETES_TREE.has(name) || DELETES.has(name)) {
    // Node's own `fs` has no `remove`, and that of fs-extra is recursive.
    const isTree =
      DELETES_TREE.has(name) ||
      (name === 'remove' && !/(?:os|Deno)\.$/.test(before)) ||
      args()
        .slice(1)
        .some((options) => /(?:recursive|\xbb): ?(?:true|!0)/.test(options))
    return { words: ['rm', isTree ? '-r' : '-f', '--', ...paths(args()[0])] }
  }
  if (WRITES.has(name) || name === 'write') return { words: ['tee', '--', path(0)] }
  if (/^(?:f?open|openSync)$/.test(name))
    return opensToWrite(args().slice(1)) ? { words: ['tee', '--', path(0)] } : undefined
  if (MOVES.has(name) || COPIES.has(name))
    return { words: [MOVES.has(name) ? 'mv' : 'cp', '--', path(0), path(1)] }
  if (QUERIES.has(name)) return deletingQuery(path(0), code, at)
  if (!RUNS.has(name)) return undefined

  const [first = '', second = ''] = args()
  const items = (list: string): string[] => listAt(list, 1).map(value)
  if (first.startsWith('[')) return { words: items(first) }
  return second.startsWith('[') ? { words: [value(first), ...items(second)] } : { script: value(first) }
}

/** `sqlite3` stands for any client, since it takes the database first, and that may be a scratch one. */
function deletingQuery(statement: string, code: MaskedCode, at: number): Equivalent | undefined {
  if (!/\b(?:drop|truncate|delete)\s/i.test(statement)) return undefined
  const opening = [...code.text.slice(0, at).matchAll(/\b(?:connect|Database|DatabaseSync)\(/g)].at(-1)
  const [database = ''] = opening ? listAt(code.text, opening.index + opening[0].length) : []
  return { words: ['sqlite3', evaluate(database, code, at), statement] }
}
