import { changesInPatch, type FileChange } from '../conversation/action.ts'
import { type Arguments, readArguments } from './arguments.ts'
import type { SimpleCommand } from './command.ts'
import { changesInDiff, textsInSedScript } from './edit-scripts.ts'
import { RSYNC_OPTIONS, readMirror } from './mirrors.ts'
import { baseName, joinPath, resolvePath } from './paths.ts'
import { readGit } from './subcommand.ts'

/** `path` is absolute but not resolved: it may hold `..`, globs and UNKNOWN. `resolvePath` tidies it. */
export type Touch = FileChange & {
  /** A delete that takes everything below the path too. */
  recursive?: boolean
  /** A delete that is one half of a move. */
  moved?: boolean
  /** The file that is copied or moved here. */
  source?: string
  /** The same, resolved. */
  sourcePath?: string
  /** A write that leaves an existing file alone. */
  onlyIfAbsent?: boolean
  /** A write that adds to the end of the file, or one that empties the file first. Other writes edit or copy. */
  mode?: 'append' | 'truncate'
}

type Reader = (args: string[], command: SimpleCommand) => Touch[]

const writes = (paths: string[], mode?: Touch['mode']): Touch[] =>
  paths.map((path) => ({ path, effect: 'write', mode }))
const deletes = (paths: string[], recursive = false): Touch[] =>
  paths.map((path) => ({ path, effect: 'delete', recursive }))

const operandsWritten =
  (valued = ''): Reader =>
  (args) =>
    writes(readArguments(args, valued).operands)
const valuesWritten =
  (options: string): Reader =>
  (args) =>
    writes(readArguments(args, options).values(options))

/** An editor that works in place takes its script as the first operand, unless an option gave it. */
function inPlace(valued: string, scripts: string, edits: (given: Arguments) => boolean): Reader {
  return (args) => {
    // BSD sed takes the backup suffix as a word of its own, and a file always follows it.
    const own = args.filter(
      (word, index) => !(args[index - 1] === '-i' && index < args.length - 1 && /^(?:\.\w+)?$/.test(word)),
    )
    const given = readArguments(
      own.map((word) => word.replace(/^(-[a-zA-Z0]*i)[.~].*/, '$1')),
      `${valued} ${scripts}`,
    )
    if (!edits(given)) return []
    const [script = '', ...files] = given.has(scripts)
      ? [given.values(scripts).join('\n'), ...given.operands]
      : given.operands
    return writes(files).map((touch) => ({ ...touch, ...textsInSedScript(script) }))
  }
}

function transfers(args: string[], moves: boolean, valued = ''): Touch[] {
  const { operands, values, has } = readArguments(args, `-t --target-directory -S ${valued}`)
  const [folder] = values('-t --target-directory')
  const target = folder ?? operands.at(-1)
  const sources = folder ? operands : operands.slice(0, -1)
  if (target === undefined) return []
  const onlyIfAbsent = has('-n --no-clobber --ignore-existing')
  const isFolder = folder !== undefined || sources.length > 1 || /(?:^|\/)\.{0,2}$/.test(target)
  return sources.flatMap((source): Touch[] => [
    ...(moves ? [{ path: source, effect: 'delete' as const, moved: true }] : []),
    { path: isFolder ? `${target}/${baseName(source)}` : target, effect: 'write', source, onlyIfAbsent },
  ])
}

const remove: Reader = (args) => {
  const { operands, has } = readArguments(args)
  return has('--help --version') ? [] : deletes(operands, has('-r -R --recursive'))
}
const removeTree: Reader = (args) => deletes(readArguments(args).operands, true)
const mirrored: Reader = (_, { words }) => {
  const mirror = readMirror(words)
  return mirror && !mirror.isRemote ? deletes([mirror.target], true) : []
}
const sed = inPlace('-l', '-e -f --expression --file', ({ has }) => has('-i -I --in-place'))
const perl = inPlace('-M -I -r', '-e -E', ({ has }) => has('-i'))
const awk = inPlace('-i -v -F', '-f', ({ values }) => values('-i').includes('inplace'))
const yq = inPlace('-o -p', '--from-file', ({ has }) => has('-i --inplace'))
const vim = operandsWritten('-c --cmd -S -u')
const patch: Reader = (args, { input }) => changesInPatch(args[0] ?? input ?? '')

const READERS = new Map(
  Object.entries<Reader>({
    rm: remove,
    unlink: remove,
    shred: (args) => deletes(readArguments(args, '-n -s').operands),
    rimraf: removeTree,
    'del-cli': removeTree,
    trash: (args) => deletes(readArguments(args).operands),
    mv: (args) => transfers(args, true),
    cp: (args) => transfers(args, false),
    ln: (args) =>
      transfers(args, false).map((touch) => ({
        ...touch,
        onlyIfAbsent: !readArguments(args).has('-f --force'),
      })),
    install: (args) => transfers(args, false, '-m -o -g'),
    scp: (args) => transfers(args, false, '-i -P -o -F'),
    rsync(args, command) {
      if (readArguments(args, RSYNC_OPTIONS).has('-n --dry-run')) return []
      const withoutTimes = args.filter((word) => !/^-\w*t/.test(word))
      const moves = args.includes('--remove-source-files')
      return [...transfers(withoutTimes, moves, RSYNC_OPTIONS), ...mirrored(args, command)]
    },
    robocopy: mirrored,
    Robocopy: mirrored,
    rclone: mirrored,
    aws: mirrored,
    gsutil: mirrored,
    tee(args) {
      const { operands, has } = readArguments(args)
      return writes(operands, has('-a --append') ? 'append' : 'truncate')
    },
    sponge: operandsWritten(),
    truncate: (args) => writes(readArguments(args, '-s -r --size').operands, 'truncate'),
    ed: operandsWritten('-p'),
    ex: vim,
    vim,
    sed,
    gsed: sed,
    perl,
    ruby: perl,
    awk,
    gawk: awk,
    yq: (args, command) => yq(/^e(?:val)?$/.test(args[0] ?? '') ? args.slice(1) : args, command),
    sd: (args) => writes(readArguments(args).operands.slice(2)),
    dd: (args) => writes(args.filter((word) => word.startsWith('of=')).map((word) => word.slice(3))),
    sort: valuesWritten('-o --output'),
    curl: valuesWritten('-o --output'),
    wget: valuesWritten('-O --output-document'),
    openssl: (args) => writes(args.filter((_, index) => /^-(?:key)?out$/.test(args[index - 1] ?? ''))),
    'ssh-keygen': (args) =>
      args.some((word) => /^-[lyFRBeLY]/.test(word))
        ? []
        : writes(readArguments(args, '-f -t -C -N -b').values('-f')),
    vercel(args) {
      const [group, verb, file = '.env.local'] = readArguments(
        args,
        '-e --environment --git-branch -t --token',
      ).operands
      return group === 'env' && verb === 'pull' ? writes([file]) : []
    },
    dotenvx(args) {
      const [file = '.env'] = readArguments(args, '-f --env-file').values('-f --env-file')
      return /^(?:set|encrypt|decrypt)$/.test(args[0] ?? '') && !args.includes('--stdout')
        ? writes([file])
        : []
    },
    patch: (args, { input = '' }) => [
      ...writes(readArguments(args, '-p -i -d').operands.slice(0, 1)),
      ...changesInDiff(input),
    ],
    apply_patch: patch,
    applypatch: patch,
    git(_, command) {
      const { subcommand, args = [], folder = '' } = readGit(command) ?? {}
      const { operands, has } = readArguments(args)
      let touches: Touch[] = []
      if (subcommand === 'rm' && !has('--cached -n --dry-run')) touches = deletes(operands)
      if (subcommand === 'mv') touches = transfers(args, true)
      if (subcommand === 'apply' && !has('--check --stat')) touches = changesInDiff(command.input ?? '')
      return touches.map((touch) => ({ ...touch, path: joinPath(folder, touch.path) }))
    },
  }),
)

/** The files that a command writes or deletes, as far as its words tell. */
export function filesTouched(command: SimpleCommand): Touch[] {
  const [program = '', ...args] = command.words
  const { redirects, outputFile, folder } = command
  const redirected = redirects.flatMap((path) => {
    const isOutput = outputFile?.path === resolvePath(folder, path)
    return writes([path], isOutput ? (outputFile.append ? 'append' : 'truncate') : undefined)
  })
  return [...redirected, ...(READERS.get(program)?.(args, command) ?? [])]
    .filter(
      ({ path }) => path !== '' && path !== '-' && !/^\/dev\/(?:null|stdout|stderr|tty|fd\/\d+)$/.test(path),
    )
    .map((touch) => ({
      ...touch,
      path: joinPath(folder, touch.path),
      sourcePath: touch.source && resolvePath(folder, touch.source),
    }))
}
