import type { FileChange, ShellAction } from '../conversation/action.ts'
import type { Step } from '../conversation/entry.ts'
import { isKnown, type SimpleCommand, UNKNOWN } from '../shell/command.ts'
import { filesTouched } from '../shell/files-touched.ts'
import { baseName, resolvePath } from '../shell/paths.ts'
import { readShell } from '../shell/read-shell.ts'
import { readGit } from '../shell/subcommand.ts'
import { type CheckKind, kindOfCheck, runsCommand } from './check-commands.ts'
import { type CheckResult, resultOfCheck } from './check-result.ts'
import { extensionOf, isScratch, isSourceFile, pathInProject } from './code-files.ts'
import { type RunnerOutput, readRunnerOutput } from './runner-output.ts'
import { includesAny, isListed } from './word-lists.ts'

/** `step` counts the turn's tool calls from 1. `order` also tells apart what one command line did. */
type Position = { step: number; order: number }

export type FileEdit = Position & Pick<FileChange, 'path' | 'before' | 'after'> & { isSource: boolean }

export type CheckRun = Position & {
  words: string[]
  /** As it is shown, with its wrappers. */
  command: string
  folder: string
  kind: CheckKind
  result: CheckResult
  /** What the output says of the tests, for a check that may have run some. */
  tests?: Pick<RunnerOutput, 'verdict' | 'summary'> & { printed: string }
}

/** What a turn changed and what it checked, each in order. */
export type Timeline = {
  edits: FileEdit[]
  /** The files and folders that were there before the turn, and that it deleted. */
  deletions: (Position & { path: string })[]
  checks: CheckRun[]
}

type Builder = Timeline & {
  folder?: string
  /** The words of the commands that the user has named as checks. */
  userChecks: string[][]
  now: Position
  stashed: boolean
  /** Every file that the turn wrote and did not merely copy, temporary ones included. */
  authored: Set<string>
}

/** In the names of other plugins' tools that try the product or its tests. */
const TESTING_TOOLS = ['test', 'bash', 'terminal']
const TRYING_TOOLS = [
  'playwright',
  'puppeteer',
  'browser',
  'chrome',
  'preview',
  'simulator',
  'diagnostic',
  'build',
  'exec',
  'run',
]

/** These show more of the output of a command that runs in the background. */
const OUTPUT_TOOLS = 'BashOutput TaskOutput write_stdin'

/** Their test command also compiles the code, so it shows that much even if no test runs. */
const COMPILING_RUNNERS = 'go cargo gradle gradlew mvn mvnw dotnet swift'

/** `userChecks` are further commands that count as checks. */
export function timelineOf(
  steps: readonly Step[],
  folder: string | undefined,
  userChecks: readonly string[],
): Timeline {
  const built: Builder = {
    edits: [],
    deletions: [],
    checks: [],
    folder,
    userChecks: userChecks.flatMap(wordsOfCommands),
    now: { step: 0, order: 0 },
    stashed: false,
    authored: new Set(),
  }
  const seesSubagents = steps.some(({ bySubagent }) => bySubagent)
  const addTool = (name: string, kind: CheckKind, result: CheckResult): void =>
    addCheck(built, { words: [name], command: name, folder: folder ?? '/', kind, result })
  for (const step of steps) {
    const { action, outcome, output } = step
    built.now.step++
    if (action.kind === 'shell') addShell(built, step, action)
    else if (action.kind === 'edit') {
      if (outcome === 'ok') for (const change of action.changes) addChange(built, change)
    } else if (action.kind === 'spawn') {
      const signs = ['test', 'verif', 'build', 'lint', '테스트', '검증', '빌드']
      const mayHaveChecked = !seesSubagents && includesAny((action.task + output).toLowerCase(), signs)
      if (outcome === 'running') addTool('subagent', 'suite', 'running')
      else if (outcome === 'ok' && mayHaveChecked) addTool('subagent', 'suite', 'unclear')
    } else if (isListed(action.name, OUTPUT_TOOLS)) settleLastTest(built, output)
    else if (outcome === 'ok') {
      const name = action.name.toLowerCase()
      if (includesAny(name, TESTING_TOOLS)) addTool(action.name, 'suite', 'unclear')
      else if (includesAny(name, TRYING_TOOLS)) addTool(action.name, 'run', 'unclear')
    }
  }
  return { edits: built.edits, deletions: built.deletions, checks: built.checks }
}

/** The words of each command in a line that the user wrote down as a check. */
export function wordsOfCommands(command: string): string[][] {
  const { commands } = readShell({ command, dialect: 'posix' }, { folder: '/' })
  return commands.map(({ words }) => words).filter(([program]) => program !== undefined && program !== 'cd')
}

function addShell(built: Builder, { outcome, output: printed, cwd }: Step, action: ShellAction): void {
  const { commands } = readShell(action, { folder: cwd ?? built.folder ?? '/' })
  const kinds = commands.map((command) => kindOfCommand(built, command))
  const allKinds = kinds.filter((kind): kind is CheckKind => kind !== undefined && kind !== 'run')
  let read: RunnerOutput | undefined
  const output = (): RunnerOutput => (read ??= readRunnerOutput(printed, linesLetThrough(commands)))
  if (allKinds.length === 0 && commands.some(readsLog)) settleLastTest(built, printed)

  for (const [index, command] of commands.entries()) {
    const { words, folder, piped, excused, background } = command
    const git = readGit(command)
    let kind = kinds[index]
    // A script of any name, a build or a commit hook can turn out to run the tests.
    const mayRunTests = kind === 'run' || kind === 'build' || isListed(git?.subcommand ?? '', 'commit push')
    if (mayRunTests && allKinds.every((each) => each === kind) && output().passedAt >= 0) kind = 'suite'
    if (git?.subcommand === 'stash' && !isListed(git.args[0] ?? '', 'list show drop'))
      built.stashed = !isListed(git.args[0] ?? '', 'pop apply')

    if (!kind) {
      // A failed line with no check in it may have stopped before it wrote anything.
      const ran = outcome === 'ok' || (outcome === 'failed' && kinds.slice(index).some(Boolean))
      if (ran) addWrites(built, command, action.command)
      continue
    }
    const ownsStatus = index === commands.length - 1 && !piped && !excused && !background
    const otherKinds = allKinds.filter((_, at) => at !== allKinds.indexOf(kind))
    // Stashed code is not the turn's, and `gh pr checks` also fails while the checks are pending.
    const isTelling = !built.stashed && words[0] !== 'gh'
    const result = isTelling ? resultOfCheck(kind, { outcome, output, ownsStatus, otherKinds }) : 'unclear'
    const shown = command.wrappers.find((wrapper) => wrapper.includes(words[0] ?? '')) ?? words
    const run = { words, command: shown.join(' ').replaceAll(UNKNOWN, '…'), folder }
    if (
      result === 'empty' &&
      outcome === 'ok' &&
      (kind === 'suite' || isListed(words[0] ?? '', COMPILING_RUNNERS))
    )
      addCheck(built, { ...run, kind: 'build', result: 'passed' })
    const tests = kind === 'test' || kind === 'suite' ? { ...output(), printed } : undefined
    addCheck(built, { ...run, kind, result, tests })
  }
}

function kindOfCommand(
  { userChecks }: Builder,
  { words, wrappers, input }: SimpleCommand,
): CheckKind | undefined {
  // A script that the same line wrote appears only as the commands inside it.
  const isInScript = wrappers.some((wrapper) =>
    wrapper.slice(0, 2).some((word) => word.endsWith('.sh') && !word.includes(' ')),
  )
  const kind = kindOfCheck(words, input) ?? (isInScript ? 'run' : undefined)
  return (kind ?? 'run') === 'run' && userChecks.some((wanted) => runsCommand(words, wanted)) ? 'suite' : kind
}

/** How many lines of a check's output reach the transcript. 0 if a filter picks them, or a file takes them. */
function linesLetThrough(commands: readonly SimpleCommand[]): number {
  if (!commands.some(({ piped, redirects }) => piped || redirects.length > 0)) return Number.POSITIVE_INFINITY
  const [program, ...args] = commands.at(-1)?.words ?? []
  const isFiltered = commands.some(({ words }) => isListed(words[0] ?? '', 'grep rg sed awk'))
  return program === 'tail' && !isFiltered ? Math.abs(Number(args.at(-1))) || 10 : 0
}

/** A later look at the output of a check that ran into a file. */
function readsLog({ words: [program = '', ...args] }: SimpleCommand): boolean {
  return (
    isListed(program, 'cat tail grep rg') &&
    args.some((word) => isListed(extensionOf(word), 'log out output txt'))
  )
}

function addWrites(built: Builder, command: SimpleCommand, line: string): void {
  const git = readGit(command)
  if (git?.subcommand === 'reset' && git.args.includes('--hard')) built.edits = []
  if ((git?.subcommand === 'restore' || git?.subcommand === 'checkout') && !git.args.includes('--staged')) {
    for (const path of git.args)
      undoEdits(built, pathInProject(`${resolvePath(git.folder, path)}/`, built.folder))
  }
  const inProject = (path: string): string => pathInProject(resolvePath(command.folder, path), built.folder)
  const touches = filesTouched(command)
  if (touches.length === 0 && appliesPatch(command)) addEdit(built, { path: '*' }, mayNameCode(line))
  for (const { path: raw, effect, source, moved, before, after } of touches) {
    const path = inProject(raw)
    if (effect === 'delete') {
      // Removing a file from the shell is mostly tidying up. A folder that is moved takes its edits along.
      if (!moved) addDeletion(built, path)
      else if (built.authored.has(path)) undoEdits(built, `${path}/`)
      continue
    }
    if (source === undefined) built.authored.add(path)
    // Copying what the turn did not write is mostly keeping or restoring a backup.
    else if (!isSourceFile(source) && !built.authored.has(inProject(source))) continue
    if (isKnown(path.split('.').at(-1) ?? '') && !path.endsWith('*')) addEdit(built, { path, before, after })
    else if (isListed(command.words[0] ?? '', 'sed gsed perl sd')) addEdit(built, { path }, mayNameCode(line))
  }
}

function appliesPatch(command: SimpleCommand): boolean {
  const isPatcher = command.words[0] === 'patch' || readGit(command)?.subcommand === 'apply'
  const addsNothing = '-R --reverse --check --stat --numstat --dry-run --cached --version --help'
  return isPatcher && !command.words.some((word) => isListed(word, addsNothing))
}

/** For an edit whose files the line does not tell, as in `grep -rl a src | xargs sed -i` or `git apply fix.patch`. */
function mayNameCode(line: string): boolean {
  return !/\.(?:mdx?|txt|rst|s?css|html|json|ya?ml|toml)\b|\bdocs?\b|\.github/.test(line)
}

function addChange(built: Builder, { effect, ...change }: FileChange): void {
  const path = pathInProject(change.path, built.folder)
  const wasOwnFile = effect === 'delete' && built.authored.has(path)
  if (effect === 'delete') addDeletion(built, path)
  else built.authored.add(path)
  if (!wasOwnFile) addEdit(built, { ...change, path })
}

function addEdit(
  built: Builder,
  change: Omit<FileChange, 'effect'>,
  isSource = isSourceFile(change.path),
): void {
  built.stashed = false
  built.now.order++
  const path = change.path.replaceAll(UNKNOWN, '*')
  if (!isScratch(path)) built.edits.push({ ...built.now, ...change, path, isSource })
}

function addDeletion(built: Builder, path: string): void {
  const first = built.edits.find((edit) => edit.path === path)
  const wasCreated = built.authored.has(path) && first?.before === undefined
  undoEdits(built, `${path}/`)
  built.now.order++
  if (!wasCreated) built.deletions.push({ ...built.now, path })
  // The turn has deleted a file of its own making, so failed runs of that file no longer count.
  else
    built.checks = built.checks.filter(
      ({ result, command }) => result !== 'failed' || !command.includes(baseName(path)),
    )
}

/** `prefix` is a file or folder with a slash after it, or empty for the whole project. */
function undoEdits(built: Builder, prefix: string): void {
  built.edits = built.edits.filter(({ path }) => !`${path}/`.startsWith(prefix))
}

function addCheck(built: Builder, check: Omit<CheckRun, keyof Position>): void {
  built.now.order++
  built.checks.push({ ...built.now, ...check })
}

function settleLastTest({ checks }: Builder, printed: string): void {
  const check = checks.filter(({ kind }) => kind === 'test' || kind === 'suite').at(-1)
  if (check?.result !== 'unclear' && check?.result !== 'running') return
  const { verdict, summary } = readRunnerOutput(printed, 0)
  if (verdict) Object.assign(check, { result: verdict, tests: { verdict, summary, printed } })
}
