import type { Git } from '../core/guard/surroundings.ts'
import { resolvePath } from '../core/shell/paths.ts'
import { childProcess } from './child-process.ts'
import { findCommand } from './find-command.ts'
import type { Env } from './run-command.ts'

const DEADLINE_MS = 2000
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024

/** Without optional locks the index is never written, which would also run a hook. */
const READ_ONLY = [
  '--no-pager',
  '--no-optional-locks',
  '-c',
  'core.fsmonitor=',
  '-c',
  'core.hooksPath=/dev/null',
]

/** Keeps a partial clone from fetching. The empty protocol list is for a git without `GIT_NO_LAZY_FETCH`. */
const OFFLINE = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '', GIT_TERMINAL_PROMPT: '0' }

/** With one of these set, the agent's git works on another repository than the one in its folder. */
const REDIRECTING = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE']

type Repository = {
  top: string
  /** Options that switch off each filter that the settings define. */
  withoutFilters: string[]
  /** A checkout or a reset also reaches into submodules. */
  recurses: boolean
}

/**
 * Git for the questions of one call, which share one deadline. It only reads, and runs nothing that a
 * repository's settings or attributes name. Undefined if there is no git to ask.
 */
export function openGit(env: Env, timeLeft = DEADLINE_MS): Git | undefined {
  const program = findCommand('git', env)
  if (!program || REDIRECTING.some((name) => env[name])) return undefined
  const inherited = Object.entries(env).filter(([name]) => !name.toUpperCase().startsWith('GIT_'))
  const endsAt = performance.now() + Math.min(timeLeft, DEADLINE_MS)
  const repositories = new Map<string, Repository | undefined>()

  function run(folder: string, args: string[]): string | undefined {
    const timeout = Math.floor(endsAt - performance.now())
    if (!program || timeout <= 0 || [folder, ...args].some((word) => word.includes('\0'))) return undefined
    const { status, stdout, error } = childProcess().spawnSync(
      program,
      [...READ_ONLY, '-C', folder, ...args],
      {
        env: { ...Object.fromEntries(inherited), ...OFFLINE },
        stdio: ['ignore', 'pipe', 'ignore'],
        encoding: 'utf8',
        maxBuffer: MAX_OUTPUT_BYTES,
        timeout,
        killSignal: 'SIGKILL',
        windowsHide: true,
      },
    )
    return status === 0 && !error ? stdout : undefined
  }

  function repositoryAt(folder: string): Repository | undefined {
    if (!repositories.has(folder)) {
      const top = run(folder, ['rev-parse', '--show-toplevel'])?.replace(/\n$/, '')
      const settings = top ? run(folder, ['config', '--list', '-z']) : undefined
      repositories.set(
        folder,
        top && settings !== undefined ? readRepository(resolvePath(folder, top), settings) : undefined,
      )
    }
    return repositories.get(folder)
  }

  /** The records that a command prints, each as its leading fields and the absolute path that ends it. */
  function records(
    folder: string,
    args: string[],
    paths: string[],
    pathAt = (_: string) => 0,
  ): [string, string][] | undefined {
    const repository = repositoryAt(folder)
    const output = repository && run(folder, [...repository.withoutFilters, ...args, '-z', '--', ...paths])
    return output
      ?.split('\0')
      .filter(Boolean)
      .map((record) => [
        record.slice(0, pathAt(record)),
        `${repository?.top}/${record.slice(pathAt(record))}`,
      ])
  }
  const pathsOf = (found: [string, string][], test = (_: string) => true): string[] =>
    found.filter(([fields]) => test(fields)).map(([, path]) => path)

  return {
    changes(folder, paths) {
      const listing = ['ls-files', '--full-name', '--error-unmatch', '--stage', '-v']
      const tracked = records(folder, listing, paths, (record) => record.indexOf('\t') + 1)
      const hasSubmodule = tracked?.some(([fields]) => fields.startsWith(' 160000', 1))
      if (!tracked || (hasSubmodule && repositoryAt(folder)?.recurses)) return undefined
      // Looking for edits inside a submodule would run git under that one's settings.
      const status = [
        'status',
        '--porcelain',
        '--untracked-files=no',
        '--no-renames',
        '--ignore-submodules=dirty',
      ]
      const changed = records(folder, status, paths, () => 3)
      return (
        changed && {
          staged: pathsOf(changed, (fields) => fields[0] !== ' '),
          unstaged: pathsOf(changed, (fields) => fields[1] !== ' '),
          unwatched: pathsOf(tracked, (fields) => /^[a-zS]/.test(fields)),
        }
      )
    },
    untracked(folder, paths, ignoredToo) {
      const listing = ['ls-files', '--full-name', '--others', '--directory', '--no-empty-directory']
      const found = records(folder, ignoredToo ? listing : [...listing, '--exclude-standard'], paths)
      return found && pathsOf(found)
    },
    onlyIn(folder, commit, paths) {
      const plain = ['--no-renames', '--no-ext-diff', '--no-textconv', '--ignore-submodules=dirty']
      const found = records(
        folder,
        ['diff-index', '--cached', '--name-only', '--diff-filter=DT', ...plain, commit],
        paths,
      )
      return found && pathsOf(found)
    },
    commitOf: (folder, revision) =>
      revision.startsWith('-')
        ? undefined
        : run(folder, ['rev-parse', '--verify', '--quiet', `${revision}^{commit}`])?.trim(),
    commitsSince(folder, commit) {
      const count = run(folder, ['rev-list', '--count', `${commit}..HEAD`, '--'])
      return count === undefined ? undefined : Number(count)
    },
    refsHolding(folder, ref) {
      // A symbolic ref, such as origin/HEAD, only points at another one.
      const format = '--format=%(if)%(symref)%(then)%(else)%(refname)%(end)'
      const refs = run(folder, [
        'for-each-ref',
        format,
        `--contains=${ref}`,
        'refs/heads',
        'refs/remotes',
        'refs/tags',
      ])
      return refs?.split('\n').filter(Boolean)
    },
  }
}

/** Git has no switch for all filters, so each is emptied by name. Undefined if `-c` cannot spell a name. */
function readRepository(top: string, settings: string): Repository | undefined {
  const entries = settings.split('\0').map((entry) => entry.split('\n', 2))
  const filters = new Set(entries.flatMap(([key = '']) => /^filter\..*\./s.exec(key) ?? []))
  if ([...filters].some((name) => /[=\uFFFD]/.test(name))) return undefined
  const emptied = [...filters].flatMap((name) =>
    ['clean=', 'smudge=', 'process=', 'required=false'].map((setting) => name + setting),
  )
  const recurse = entries.filter(([key]) => key === 'submodule.recurse').at(-1)
  return {
    top,
    withoutFilters: emptied.flatMap((setting) => ['-c', setting]),
    recurses: recurse !== undefined && recurse[1] !== 'false',
  }
}
