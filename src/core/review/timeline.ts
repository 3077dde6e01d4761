import type { FileChange, ShellAction } from '../conversation/action.ts'
import type { Step } from '../conversation/entry.ts'
import { isKnown, type SimpleCommand, UNKNOWN } from '../shell/command.ts'
import { filesTouched } from '../shell/files-touched.ts'
import { resolvePath } from '../shell/paths.ts'
import { readShell } from '../shell/read-shell.ts'
import { readGit } from '../shell/subcommand.ts'
import { type CheckKind, kindOfCheck, runsCommand } from './check-commands.ts'
import { type CheckResult, resultOfCheck } from './check-result.ts'
import { isCode, isScratch, pathInProject } from './code-files.ts'
import { readRunnerOutput } from './runner-output.ts'

/** `step` counts the turn's tool calls from 1. `order` also tells apart what one command line did. */
type Moment = { step: number; order: number }

export type Edit = Moment & { path: string; isCode: boolean }

export type Check = Moment & { words: string[]; command: string; kind: CheckKind; result: CheckResult }

/** What a turn changed and what it checked, each in order. */
export type Timeline = { edits: Edit[]; checks: Check[] }

type Builder = Timeline & {
  folder?: string
  ownChecks: string[][]
  now: Moment
  stashed: boolean
  /** Every file that the turn wrote and did not merely copy, temporary ones included. */
  authored: Set<string>
}

/** Tools of other plugins that try the product or its tests. */
const TRYING_TOOL =
  /playwright|puppeteer|browser|chrome|preview|simulator|diagnostic|test|build|exec|run|bash|terminal/i

/** A later look at the output of a check that ran in the background or into a file. */
const OUTPUT_READER =
  /^(?:BashOutput|TaskOutput|write_stdin)$|\b(?:cat|tail|grep|rg)\b.*\.(?:log|out|output|txt)\b/

/** `ownChecks` are further commands that count as checks. */
export function timelineOf(
  steps: readonly Step[],
  folder: string | undefined,
  ownChecks: readonly string[],
): Timeline {
  const built: Builder = {
    edits: [],
    checks: [],
    folder,
    ownChecks: ownChecks.flatMap(wordsOfCommands),
    now: { step: 0, order: 0 },
    stashed: false,
    authored: new Set(),
  }
  const seesSubagents = steps.some(({ bySubagent }) => bySubagent)
  for (const step of steps) {
    const { action, outcome, output } = step
    built.now.step++
    if (action.kind === 'shell') addShell(built, step, action)
    else if (action.kind === 'edit') {
      if (outcome === 'ok') for (const change of action.changes) addChange(built, change)
    } else if (action.kind === 'spawn') {
      const mayHaveChecked =
        !seesSubagents && /test|verif|build|lint|테스트|검증|빌드/i.test(action.task + output)
      if (outcome === 'running') addCheck(built, ['subagent'], 'suite', 'running')
      else if (outcome === 'ok' && mayHaveChecked) addCheck(built, ['subagent'], 'suite', 'unclear')
    } else if (OUTPUT_READER.test(action.name)) settleLastCheck(built, output)
    else if (outcome === 'ok' && TRYING_TOOL.test(action.name)) {
      addCheck(built, [action.name], /test|bash|terminal/i.test(action.name) ? 'suite' : 'run', 'unclear')
    }
  }
  return { edits: built.edits, checks: built.checks }
}

/** The words of each command in a line that the user wrote down as a check. */
export function wordsOfCommands(command: string): string[][] {
  const { commands } = readShell({ command, dialect: 'posix' }, { folder: '/' })
  return commands.map(({ words }) => words).filter(([program]) => program !== undefined && program !== 'cd')
}

function addShell(built: Builder, { outcome, output: printed, cwd }: Step, action: ShellAction): void {
  const { commands } = readShell(action, {
    folder: cwd ?? built.folder ?? '/',
    variables: { TMPDIR: '/tmp' },
  })
  const kinds = commands.map(({ words, wrappers }) => {
    // A script that the same line wrote appears only as the commands inside it.
    const isInScript = wrappers.some((wrapper) => wrapper.slice(0, 2).some((word) => /^\S+\.sh$/.test(word)))
    const known = kindOfCheck(words) ?? (isInScript ? 'run' : undefined)
    const isOwn = built.ownChecks.some((wanted) => runsCommand(words, wanted))
    return isOwn && (known ?? 'run') === 'run' ? 'suite' : known
  })
  const allKinds = kinds.filter((kind): kind is CheckKind => kind !== undefined && kind !== 'run')
  const output = readRunnerOutput(printed)
  if (allKinds.length === 0 && OUTPUT_READER.test(action.command.slice(0, 500)))
    settleLastCheck(built, printed)

  for (const [index, command] of commands.entries()) {
    const { words, piped, excused, background } = command
    const showsTests = (): boolean =>
      output.success('test') >= 0 && allKinds.every((each) => each === kinds[index])
    const git = readGit(command)
    let kind = kinds[index]
    // A script of any name, a build or a commit hook can turn out to run the tests.
    if (
      (kind === 'run' || kind === 'build' || git?.subcommand === 'commit' || git?.subcommand === 'push') &&
      showsTests()
    )
      kind = 'suite'
    if (kind === 'test' && outcome === 'ok' && !piped && output.onlyCompiled()) kind = 'build'
    if (git?.subcommand === 'stash' && !/^(?:list|show|drop)$/.test(git.args[0] ?? ''))
      built.stashed = !/^(?:pop|apply)$/.test(git.args[0] ?? '')

    if (!kind) {
      // A failed line with no check in it may have stopped before it wrote anything.
      const ran = outcome === 'ok' || (outcome === 'failed' && kinds.slice(index).some(Boolean))
      if (ran) addWrites(built, command, action.command)
    } else {
      const ownsStatus = index === commands.length - 1 && !piped && !excused && !background
      const beside = allKinds.filter((_, at) => at !== allKinds.indexOf(kind))
      const result = resultOfCheck(kind, { outcome, output, ownsStatus, beside })
      // Stashed code is not the turn's, and `gh pr checks` also fails while the checks are pending.
      const isTelling = !built.stashed && words[0] !== 'gh'
      addCheck(built, words, kind, isTelling ? result : 'unclear', command.wrappers)
    }
  }
}

function addWrites(built: Builder, command: SimpleCommand, line: string): void {
  const git = readGit(command)
  if (git?.subcommand === 'restore' || git?.subcommand === 'checkout') {
    const restored = git.args.includes('--staged')
      ? []
      : git.args.map((path) => resolvePath(git.folder, path))
    for (const path of restored) dropEdits(built, pathInProject(path, built.folder))
  }
  const inProject = (path: string): string => pathInProject(resolvePath(command.folder, path), built.folder)
  const touches = filesTouched(command)
  if (touches.length === 0 && appliesPatch(command)) addEdit(built, '*', mayNameCode(line))
  for (const { path: raw, effect, source, moved } of touches) {
    const path = inProject(raw)
    if (effect === 'delete') {
      // Removing a file from the shell is mostly tidying up. A folder that is moved takes its edits along.
      if (!moved || built.authored.has(path)) dropEdits(built, path)
      continue
    }
    if (source === undefined) built.authored.add(path)
    // Copying what the turn did not write is mostly keeping or restoring a backup.
    else if (!isCode(source) && !built.authored.has(inProject(source))) continue
    if (isKnown(path.split('.').at(-1) ?? '') && !path.endsWith('*')) addEdit(built, path, isCode(path))
    else if (/^(?:g?sed|perl|sd)$/.test(command.words[0] ?? '')) addEdit(built, path, mayNameCode(line))
  }
}

function appliesPatch(command: SimpleCommand): boolean {
  const isPatcher = command.words[0] === 'patch' || readGit(command)?.subcommand === 'apply'
  const changesNothingNew = /^(?:-R|--(?:reverse|check|(?:num)?stat|dry-run|cached|version|help))$/
  return isPatcher && !command.words.some((word) => changesNothingNew.test(word))
}

/** For an edit whose files the line does not tell, as in `grep -rl a src | xargs sed -i` or `git apply fix.patch`. */
function mayNameCode(line: string): boolean {
  return !/\.(?:mdx?|txt|rst|s?css|html|json|ya?ml|toml)\b|\bdocs?\b|\.github/.test(line)
}

function addChange(built: Builder, { path: raw, effect }: FileChange): void {
  const path = pathInProject(raw, built.folder)
  const wasOwnFile = effect === 'delete' && dropEdits(built, path)
  built.authored.add(path)
  if (!wasOwnFile) addEdit(built, path, isCode(path))
}

function addEdit(built: Builder, path: string, code: boolean): void {
  built.stashed = false
  built.now.order++
  if (!isScratch(path)) built.edits.push({ ...built.now, path: path.replaceAll(UNKNOWN, '*'), isCode: code })
}

function dropEdits(built: Builder, path: string): boolean {
  const before = built.edits.length
  built.edits = built.edits.filter((edit) => edit.path !== path && !edit.path.startsWith(`${path}/`))
  return built.edits.length < before
}

function addCheck(
  built: Builder,
  words: string[],
  kind: CheckKind,
  result: CheckResult,
  wrappers: string[][] = [],
): void {
  built.now.order++
  const whole = wrappers.find((wrapper) => wrapper.includes(words[0] ?? '')) ?? words
  built.checks.push({ ...built.now, words, command: whole.join(' ').replaceAll(UNKNOWN, '…'), kind, result })
}

function settleLastCheck({ checks }: Builder, printed: string): void {
  const check = checks.filter(({ kind }) => kind === 'test' || kind === 'suite').at(-1)
  if (check?.result !== 'unclear' && check?.result !== 'running') return
  const output = readRunnerOutput(printed)
  if (output.failure('test') >= 0) check.result = 'failed'
  else if (output.success('test') >= 0) check.result = 'passed'
}
