import type { ShellAction } from '../conversation/action.ts'
import { isKnown, type Script, type SimpleCommand } from '../shell/command.ts'
import { filesTouched } from '../shell/files-touched.ts'
import { readShell } from '../shell/read-shell.ts'
import { readGit, withoutLeadingOptions } from '../shell/subcommand.ts'
import { type Check, checkTarget } from './check-edit.ts'
import { commitMessageOf } from './commit-message.ts'
import type { Denial, Objection, Policy } from './policy.ts'
import { databaseLoss } from './rules/database.ts'
import { recursiveDelete } from './rules/deletes.ts'
import { gitLoss } from './rules/git.ts'
import { deviceWrite, infraLoss } from './rules/infra.ts'
import { ownCommand } from './rules/own-commands.ts'
import { isEnvTemplate } from './rules/protected-files.ts'
import { usersCommand, usersMessage } from './rules/users-commands.ts'
import { attribution, commitAndPush, devServer, skippedHooks } from './rules/workflow.ts'
import type { Surroundings } from './surroundings.ts'
import { type Target, targetsOf } from './targets.ts'
import { suspectLines } from './text-scan.ts'

/** Roughly in characters. A line that has been judged before costs little. */
const MAX_SCANNED = 150_000

/** As in `[ -f .env ] || cp .env.example .env`, but not with `&& cp`, which copies over the file that it found. */
const ENV_TEST =
  /(?:\[|test) (?:! -[efs] \S{0,200}\.env|-[efs] \S{0,200}\.env(?![\w."]{0,30}[ \]]{0,9}(?:&&|; then) cp))|Test-Path/

const TOO_LONG: Denial = {
  rule: 'unreadable',
  reason: 'The command is too long or tangled to check.',
  instead: 'Split it into shorter commands.',
}

export function checkShell(action: ShellAction, policy: Policy, around: Surroundings): Check {
  const start = { folder: around.cwd, variables: around.variables }
  const script = readShell(action, start)
  const check = checkScript(script, action.command, policy, around)
  if (check.denial || script.complete) return check

  // What is data can no longer be told from what runs, so each piece is judged as if it ran.
  const seen = new Set<string>()
  let scanned = 0
  for (const line of suspectLines(action.command, policy)) {
    scanned += seen.has(line) ? 1 + line.length / 100 : 50 + line.length
    if (scanned > MAX_SCANNED)
      return { ...check, denial: policy.builtIn.has('rm-recursive') ? TOO_LONG : undefined }
    if (seen.has(line)) continue
    seen.add(line)
    const { denial } = checkScript(readShell({ ...action, command: line }, start), line, policy, around)
    if (denial) {
      return {
        ...check,
        denial: {
          ...denial,
          reason: `The command could not be parsed in full, so all its text counts. ${denial.reason}`,
        },
      }
    }
  }
  return check
}

function checkScript(script: Script, text: string, policy: Policy, around: Surroundings): Check {
  const { builtIn, own } = policy
  const inForce = (objection: Objection | undefined): Denial | undefined =>
    objection && builtIn.has(objection.rule) ? objection : undefined
  const check: Check = { commands: [], paths: [] }
  const testsForEnv = text.includes('.env') && ENV_TEST.test(text)

  for (const [index, command] of script.commands.entries()) {
    for (const target of targetsIn(command, around)) {
      const onlyIfAbsent = target.onlyIfAbsent || (testsForEnv && isEnvTemplate(target.source ?? ''))
      check.denial =
        checkTarget({ ...target, onlyIfAbsent }, policy, around) ??
        inForce(deviceWrite(target)) ??
        inForce(recursiveDelete(target, command, around))
      if (check.denial) return check
      if (isKnown(target.path)) check.paths.push(target.path)
    }
    if (command.words.length > 0) check.commands.push(command.words)

    const git = readGit(command)
    const previous = script.commands[index - 1]
    const message = commitMessageOf(command, script, around.disk) ?? ''
    const objections = git
      ? [
          gitLoss(git, previous?.piped ? readGit(previous) : undefined, around),
          skippedHooks(command, git),
          message && builtIn.has('commit-attribution') ? attribution(message) : undefined,
        ]
      : [
          ownCommand(command, around),
          databaseLoss(command, script, around),
          infraLoss(command),
          builtIn.has('dev-server') ? devServer(command) : undefined,
        ]
    check.denial =
      objections.find(inForce) ??
      own.flatMap((rule) => usersCommand(rule, command) ?? usersMessage(rule, message) ?? [])[0]
    if (check.denial) return check
  }
  return { ...check, denial: inForce(commitAndPush(script.commands)) }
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
