import { readArguments, splitAtEquals } from './arguments.ts'
import { isKnown, lazyNames, type Script, type SimpleCommand, UNKNOWN } from './command.ts'
import { fillIn, readFind } from './find.ts'
import { commandsInCode } from './inline-code.ts'
import { resolvePath } from './paths.ts'
import { readGit, withoutLeadingOptions } from './subcommand.ts'
import { AFTER_DASHES, WRAPPERS, type Wrapper } from './wrappers.ts'

export type Inner = ({ words: string[] } | { script: string; args?: string[]; dialect?: 'powershell' }) & {
  folder?: string
  env?: Record<string, string>
  /** It can change the caller's folder and variables, as `eval` can. */
  sameShell?: boolean
}

/** `passesOn` says that the outer command does nothing but run the inner one. */
type Started = { inner: Inner[]; passesOn: boolean }

const SHELLS = lazyNames('sh bash zsh dash ksh ash fish')
const PACKAGE_MANAGERS = lazyNames('npm pnpm yarn bun')
/** What `pnpm NAME`, `yarn NAME` and `npm run NAME` are taken to run, rather than a script of the project's. */
const LOCAL_TOOLS = lazyNames(`rimraf prisma supabase sequelize typeorm knex drizzle-kit wrangler vercel cdk
  serverless sls sst next vite nuxt astro nodemon turbo nx`)

const passOn = (inner: Inner | undefined): Started => ({
  inner: inner ? [inner] : [],
  passesOn: inner !== undefined,
})

/** The commands that a command starts in its turn. */
export function innerCommands(command: SimpleCommand, written: Script['written']): Started {
  const [program = '', ...args] = command.words
  if (SHELLS.has(program) || program === 'source' || program === '.')
    return passOn(shellScript(command, written))
  switch (program) {
    case 'eval':
      return passOn({ script: args.join(' '), sameShell: true })
    case 'su':
      return passOn(
        readArguments(args, '-c --command')
          .values('-c --command')
          .map((script) => ({ script }))[0],
      )
    case 'pwsh':
    case 'powershell':
    case 'cmd': {
      const script = windowsScript(args)
      return passOn(script === undefined ? undefined : { script, dialect: 'powershell' })
    }
    case 'concurrently': {
      const { operands } = readArguments(args, '-n --names -c --prefix-colors -p --prefix -s --success')
      return passOn({
        script: operands.map((script) => `(${script.replace(/^npm:/, 'npm run ')})`).join('\n'),
      })
    }
    case 'xargs':
    case 'parallel':
      return passOn(xargsCommand(args, command.input))
    case 'find':
    case 'fd':
      return { inner: readFind(command.words).runs.map((words) => ({ words })), passesOn: false }
    case 'git': {
      const { subcommand, args: rest = [], folder } = readGit(command) ?? {}
      if (subcommand !== 'submodule' || !rest.includes('foreach')) return passOn(undefined)
      const { operands } = readArguments(rest.slice(rest.indexOf('foreach') + 1), '', true)
      return passOn({ script: operands.join(' '), folder })
    }
    default: {
      const wrapped = wrappedCommand(command) ?? localTool(command.words)
      return wrapped ? passOn(wrapped) : { inner: commandsInCode(command, written), passesOn: false }
    }
  }
}

function shellScript({ words, folder, input }: SimpleCommand, written: Script['written']): Inner | undefined {
  const [program = '', ...args] = words
  const { operands, has } = readArguments(args, '-o -O --rcfile', true)
  const [first, ...rest] = operands
  if (has('-n')) return undefined
  if (has('-c'))
    return first === undefined
      ? undefined
      : { script: first, args: rest.slice(1), env: { 0: rest[0] ?? program } }
  const fromInput = first === undefined || first === '-' || has('-s')
  const script = fromInput ? input : written.get(resolvePath(folder, first))
  if (!script || script === UNKNOWN) return undefined
  return { script, args: fromInput ? operands : rest, sameShell: !SHELLS.has(program) }
}

function windowsScript(args: string[]): string | undefined {
  const at = args.findIndex((word) => /^(?:-c|-command|\/\/?[ck]|-e|-ec|-enc|-encodedcommand)$/i.test(word))
  if (at < 0) return undefined
  const script = args.slice(at + 1).join(' ')
  if (!/^-e/i.test(args[at] ?? '')) return script
  // Base64 of UTF-16. Only its ASCII matters here.
  return /^[\w+/]+=*$/.test(script) ? atob(script).replaceAll('\0', '') : undefined
}

function xargsCommand(args: string[], input = UNKNOWN): Inner | undefined {
  const valued = '-I -J -n -P -L -d -s -E -a -j --max-args --max-procs --delimiter --arg-file'
  const { operands, values, has } = readArguments(args, valued, true)
  if (operands.length === 0) return undefined
  const items = has('-a --arg-file') ? [UNKNOWN] : input.split(has('-0 -d -I') ? '\n' : /\s+/).filter(Boolean)
  const [mark = operands.includes('{}') ? '{}' : ''] = values('-I -J')
  return { words: mark ? fillIn(operands, mark, items) : [...operands, ...items] }
}

function wrappedCommand({ words, input }: SimpleCommand): Inner | undefined {
  const plain = withoutLeadingOptions(words)
  if (AFTER_DASHES.includes(plain.slice(0, 2).join(' ')) && words.includes('--')) {
    return { words: words.slice(words.indexOf('--') + 1) }
  }
  for (const length of [3, 2, 1]) {
    const from = length === 1 ? words : plain
    const wrapper = WRAPPERS.get(from.slice(0, length).join(' '))
    if (wrapper && from.length >= length) return unwrap(wrapper, from.slice(length), words[0], input)
  }
  return undefined
}

function localTool(words: string[]): Inner | undefined {
  if (!PACKAGE_MANAGERS.has(words[0] ?? '')) return undefined
  const [manager, ...args] = withoutLeadingOptions(words)
  const call = manager === 'yarn' && args[0] === 'workspace' ? args.slice(2) : args
  const tool = call.slice(call[0] === 'run' ? 1 : 0).filter((word) => word !== '--')
  return LOCAL_TOOLS.has(tool[0] ?? '') ? { words: tool } : undefined
}

function unwrap(wrapper: Wrapper, args: string[], program?: string, input?: string): Inner | undefined {
  const { operands, values, has } = readArguments(args, wrapper.valued, true)
  if (wrapper.idle && has(wrapper.idle)) return undefined
  const [folder] = values(wrapper.folder ?? '')
  const [script] = values(wrapper.script ?? '')
  if (script !== undefined) return { script: [script, ...operands].join(' '), folder }

  const rest = operands.slice(wrapper.skip ?? 0)
  const start = rest.findIndex((word) => word !== '--' && !/^\w+=/.test(word))
  if (start < 0) return wrapper.joins && input && isKnown(input) ? { script: input } : undefined
  const env = Object.fromEntries(
    rest
      .slice(0, start)
      .map(splitAtEquals)
      .map(([name, value = '']) => [name, value]),
  )
  const words = rest.slice(start)
  if (wrapper.joins) return { script: words.join(' '), env, folder }
  return { words, env, folder, sameShell: program === 'builtin' || program === 'command' }
}
