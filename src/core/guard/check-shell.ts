import type { ShellAction } from '../conversation/action.ts'
import { isKnown, type Script, type SimpleCommand, UNKNOWN } from '../shell/command.ts'
import { filesTouched } from '../shell/files-touched.ts'
import { readShell } from '../shell/read-shell.ts'
import { readGit, withoutLeadingOptions } from '../shell/subcommand.ts'
import { firstDenial, objectionsToFile } from './check-edit.ts'
import { commitMessageOf } from './commit-message.ts'
import { asGitBashSees } from './git-bash.ts'
import { scratchTest } from './own-folders.ts'
import type { AnyObjection, GuardResult, Objection, Policy } from './policy.ts'
import { addedContent, textsWritten } from './rules/content.ts'
import { databaseLoss } from './rules/database.ts'
import { bulkDelete, misquotedDelete, remoteMirror } from './rules/deletes.ts'
import { gitLoss } from './rules/git.ts'
import { deviceWrite, infraLoss } from './rules/infra.ts'
import { isReinstalled } from './rules/lockfiles.ts'
import { overwriteFromGit, ownInputLoss, revertFromGit } from './rules/overwrites.ts'
import { ownCommand } from './rules/own-commands.ts'
import { isEnvTemplate } from './rules/protected-files.ts'
import { usersCommand, usersMessage } from './rules/users-commands.ts'
import { attribution, commitAndPush, devServer, skippedHooks } from './rules/workflow.ts'
import { withTextWritten } from './shell-writes.ts'
import { stakeOfCommand } from './stakes/ask-git.ts'
import type { Risk, Stake } from './stakes/risk.ts'
import type { Surroundings } from './surroundings.ts'
import { type Target, targetsOf } from './targets.ts'
import { suspectLines } from './text-scan.ts'

/** The budget for scanning an unparsed command, roughly in characters. A repeated line counts for little. */
const MAX_SCANNED = 150_000

/** As in `[ -f .env ] || cp .env.example .env`, but not with `&& cp`, which copies over the file that it found. */
const ENV_TEST =
  /(?:\[|test) (?:! -[efs] \S{0,200}\.env|-[efs] \S{0,200}\.env(?![\w."]{0,30}[ \]]{0,9}(?:&&|; then) cp))|Test-Path/

const TOO_LONG = {
  rule: 'unreadable',
  reason: 'The command is too long or tangled to check.',
  instead: 'Split it into shorter commands.',
}

export function checkShell(action: ShellAction, policy: Policy, given: Surroundings): GuardResult {
  const around = action.dialect === 'posix' ? asGitBashSees(given) : given
  const script = read(action, around)
  const result = checkScript(script, action, policy, around)
  if (result.denial || script.complete) return result

  // What is data can no longer be told from what runs, so each piece is judged as if it ran.
  const seen = new Set<string>()
  let scanned = 0
  for (const line of suspectLines(action.command, policy)) {
    scanned += seen.has(line) ? 1 + line.length / 100 : 50 + line.length
    if (scanned > MAX_SCANNED)
      return policy.builtIn.has('rm-recursive') ? { ...result, denial: { ...TOO_LONG, part: line } } : result
    if (seen.has(line)) continue
    seen.add(line)
    const piece = { ...action, command: line }
    const { denial } = checkScript(read(piece, around), piece, policy, { ...around, git: undefined })
    if (denial) {
      const reason = `The command could not be parsed in full, so all its text counts. ${denial.reason}`
      return { ...result, denial: { ...denial, reason } }
    }
  }
  return result
}

function read(action: ShellAction, { cwd, variables }: Surroundings): Script {
  return readShell(action, { folder: cwd, variables })
}

function checkScript(script: Script, action: ShellAction, policy: Policy, around: Surroundings): GuardResult {
  const result: GuardResult = { commands: [], paths: [], written: [] }
  const targets: Target[] = []
  const testsForEnv = action.command.includes('.env') && ENV_TEST.test(action.command)
  const takesOnlyScratch = scratchTest(script, around, !action.cwdUnknown)
  const ask = gitAsker(script, action, around)

  for (const [index, command] of script.commands.entries()) {
    const objections: AnyObjection[] = []
    for (const target of targetsIn(command, around)) {
      target.onlyIfAbsent ||= testsForEnv && isEnvTemplate(target.source ?? '')
      const objectionsOf = (scratch: boolean): AnyObjection[] =>
        objectionsToTarget({ ...target, scratch }, script, index, policy, around)
      // Whether the same line made it is worked out only for a delete that would be denied otherwise.
      const isDelete = target.effect === 'delete' && !target.moved
      const found = objectionsOf(target.scratch && (!isDelete || takesOnlyScratch(target, index)))
      const isOwn = isDelete && found.length > 0 && !target.scratch && takesOnlyScratch(target, index)
      objections.push(...(isOwn ? objectionsOf(true) : found))
      targets.push(target)
      if (isKnown(target.path)) result.paths.push(target.path)
    }
    objections.push(...objectionsToCommand(command, script, index, policy, around))
    const denied = firstDenial(
      objections,
      command.source ?? action.command,
      ask && ((risk) => ask(risk, index)),
    )
    if (denied) return { ...result, ...denied }
    if (command.words.length > 0) result.commands.push(command.words)
  }

  const pushed = policy.builtIn.has('commit-and-push') ? commitAndPush(script.commands) : undefined
  if (pushed) return { ...result, denial: pushed }
  const changes = withTextWritten(targets, script)
  return { ...result, written: textsWritten(changes), denial: addedContent(changes, policy, around) }
}

function gitAsker(
  script: Script,
  action: ShellAction,
  around: Surroundings,
): ((risk: Risk, index: number) => Stake | undefined) | undefined {
  const { git } = around
  if (!git) return undefined
  // If the folder is unknown, read the line again without one, so that only paths which it names in full are known.
  const asked = action.cwdUnknown ? read(action, { ...around, cwd: UNKNOWN }) : script
  const isSame = asked.commands.length === script.commands.length
  return (risk, index) => (isSame ? stakeOfCommand(risk, asked, index, git, around) : undefined)
}

function objectionsToTarget(
  target: Target,
  script: Script,
  index: number,
  policy: Policy,
  around: Surroundings,
): AnyObjection[] {
  const toFile = objectionsToFile(target, policy, around).map((objection) =>
    objection.rule === 'protect-lockfile' && isReinstalled(target, script, index)
      ? { ...objection, risk: { kind: 'file' as const, path: target.path } }
      : objection,
  )
  const others = [
    deviceWrite(target),
    bulkDelete(target, script.commands[index], around),
    overwriteFromGit(target, script, index, around),
    ownInputLoss(target, script, index, around),
  ]
  return [...toFile, ...inForce(others, policy)]
}

function objectionsToCommand(
  command: SimpleCommand,
  script: Script,
  index: number,
  policy: Policy,
  around: Surroundings,
): AnyObjection[] {
  const { builtIn, own } = policy
  const git = readGit(command)
  const message = commitMessageOf(command, script, around.disk) ?? ''
  const objections = git
    ? [
        gitLoss(git, script, index, around),
        builtIn.has('skip-hooks') ? skippedHooks(command, git) : undefined,
        message && builtIn.has('commit-attribution') ? attribution(message) : undefined,
      ]
    : [
        ownCommand(command, around),
        databaseLoss(command, script, around),
        infraLoss(command),
        remoteMirror(command, around),
        misquotedDelete(command),
        builtIn.has('dev-server') ? devServer(command) : undefined,
      ]
  return [
    ...inForce([...objections, revertFromGit(command, script, index, around)], policy),
    ...own.flatMap((rule) => usersCommand(rule, command) ?? usersMessage(rule, message) ?? []),
  ]
}

function inForce(objections: (Objection | undefined)[], { builtIn }: Policy): Objection[] {
  return objections.flatMap((objection) => (objection && builtIn.has(objection.rule) ? objection : []))
}

function targetsIn(command: SimpleCommand, around: Surroundings): Target[] {
  const inThrowawayContainer = command.wrappers.some((words) => {
    const [program, subcommand] = withoutLeadingOptions(words)
    return (
      program === 'docker' &&
      subcommand === 'run' &&
      !words.some((word) => /^(?:-v|--volume|--mount)/.test(word))
    )
  })
  // The redirections belong to the shell outside.
  const touches = filesTouched(inThrowawayContainer ? { ...command, words: [] } : command)
  return touches.flatMap((touch) => targetsOf(touch, around))
}
