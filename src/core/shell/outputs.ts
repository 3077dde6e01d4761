import { readArguments } from './arguments.ts'
import { isKnown, type Script, type SimpleCommand, UNKNOWN } from './command.ts'
import { readFind } from './find.ts'
import { baseName, parentOf, resolvePath } from './paths.ts'

const ANY_FILE = '**/*'

/**
 * What a command would print, as far as its words tell. A list of files comes as globs that cover it,
 * so that `find src | xargs rm` is seen to reach into `src`.
 */
export function outputOf(
  { words, folder, input = UNKNOWN }: SimpleCommand,
  written: Script['written'],
): string {
  const [program = '', ...args] = words
  const operands = (valued = ''): string[] => readArguments(args, valued).operands
  const lines = (items: string[]): string => items.map((item) => `${item}\n`).join('')
  switch (program) {
    case '':
    case ':':
    case 'true':
    case 'exit':
    case 'mkdir':
    case '[':
    case 'test':
      return ''
    case 'echo':
      return `${unescaped(args.slice(/^-[neE]+$/.test(args[0] ?? '') ? 1 : 0).join(' '))}\n`
    case 'printf':
      return printf(args[0] === '--' ? args.slice(1) : args)
    case 'cat': {
      const texts = operands().map((file) =>
        file === '-' ? input : (written.get(resolvePath(folder, file)) ?? UNKNOWN),
      )
      return texts.length > 0 ? texts.join('') : input
    }
    case 'pwd':
      return lines([folder])
    case 'mktemp':
      return lines([temporaryPath(args)])
    case 'dirname':
      return lines(operands().map((path) => (isKnown(path) ? parentOf(path) : UNKNOWN)))
    case 'basename':
      return lines([args.length === 1 ? baseName(args[0] ?? '') : UNKNOWN])
    case 'realpath':
    case 'readlink':
      return lines(operands().map((path) => resolvePath(folder, path)))
    case 'which':
    case 'command':
      return lines(operands())
    case 'find':
    case 'fd':
      return lines(readFind(words).found)
    case 'ls': {
      const listed = operands()
      const asGiven = readArguments(args).has('-d') || listed.every((path) => path.includes('*'))
      return lines(listed.length > 0 && asGiven ? listed : ['*'])
    }
    case 'grep':
    case 'rg':
      if (readArguments(args).has('-l -L --files --files-with-matches'))
        return lines(searched(operands('-g -t').slice(1)))
      return operands('-m -A -B -C').length > 1 || readArguments(args).has('-o -c') ? UNKNOWN : input
    // Each passes on some of its lines, and what holds for all of them holds for those.
    case 'head':
    case 'tail':
    case 'sort':
    case 'uniq':
      return operands('-n -c -k -t').length > 0 ? UNKNOWN : input
    case 'git':
      if (args.includes('ls-files') || args.includes('--name-only')) return lines([ANY_FILE])
      // The top of the work tree is this folder or one above it, and is judged alike.
      return args.includes('--show-toplevel') ? lines([folder]) : UNKNOWN
    default:
      return UNKNOWN
  }
}

function searched(paths: string[]): string[] {
  return (paths.length > 0 ? paths : ['.']).map((path) => `${path}/${ANY_FILE}`)
}

function unescaped(text: string): string {
  return text.replace(/\\[nt0]/g, (sequence) => (sequence === '\\t' ? '\t' : '\n'))
}

const MAX_FORMAT_ROUNDS = 100

function printf([format = '', ...values]: string[]): string {
  let text = ''
  let used = 0
  for (let round = 0; round < MAX_FORMAT_ROUNDS; round++) {
    text += unescaped(format).replace(/%(?:%|[-\d.]{0,9}[a-z])/g, (field) =>
      field === '%%' ? '%' : (values[used++] ?? ''),
    )
    if (used === 0 || used >= values.length) return text
  }
  return text + UNKNOWN
}

/** What `mktemp` would print, with the template left as it is. */
export function temporaryPath(args: string[]): string {
  const { operands, values, has } = readArguments(args, '-p --suffix')
  const [template] = operands
  const [parent] = values('-p --tmpdir')
  if (template && !parent && !has('-t --tmpdir')) return template
  return `${parent ?? '/tmp'}/${template ?? 'tmp.XXXXXXXXXX'}`
}
