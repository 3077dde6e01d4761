import type { Action } from '../conversation/action.ts'
import { imaginedSurroundings } from '../guard/imagined.ts'
import type { Policy } from '../guard/policy.ts'
import type { UserRule } from '../guard/user-rule.ts'
import { denialOf, wouldDeny } from '../guard/would-deny.ts'
import { expandBraces } from '../shell/braces.ts'
import { singleQuoted } from '../shell/command.ts'
import { insteadOf, type Proposed, type RuleRemedy, ruleOf } from './remedy.ts'

/* Rules are compared by what the guard says to sample calls, so there is no second matcher to keep in step. */

/** The id of a rule in force, if the policy already denies all that this one would. */
export function coveringRule(remedy: RuleRemedy, policy: Policy, folder: string): string | undefined {
  const around = imaginedSurroundings(folder)
  const rules = samplesOf(remedy).map((action) => denialOf(action, policy, around)?.rule)
  return rules.every(Boolean) ? rules[0] : undefined
}

/** Whether one of the two denies what the other demands or points to. */
export function contradict(one: Proposed, other: Proposed, folder: string): boolean {
  const around = imaginedSurroundings(folder)
  const denies = (denier: Proposed, asker: Proposed): boolean => {
    const rule = denier.kind === 'built-in' ? denier.id : userRuleOf(denier)
    return rule !== undefined && callsAskedFor(asker).some((action) => wouldDeny(rule, action, around))
  }
  return denies(one, other) || denies(other, one)
}

function userRuleOf(remedy: Proposed): UserRule | undefined {
  if (remedy.kind === 'restore') return remedy.rule
  return remedy.kind === 'rule' ? ruleOf(remedy) : undefined
}

function callsAskedFor(remedy: Proposed): Action[] {
  if (remedy.kind === 'check') return [running(remedy.command)]
  const rule = userRuleOf(remedy)
  const instead = rule && insteadOf(rule)
  if (!rule || !instead) return []
  if (rule.content) return adding([instead], [rule.path ?? []].flat())
  return rule.program ? [running(instead)] : []
}

/** The barest calls that a rule denies. */
function samplesOf({
  program = [],
  subcommand = [''],
  flags = [''],
  path = [],
  commitMessage = [],
  content,
}: RuleRemedy): Action[] {
  if (content) return adding(content, path)
  const commands = [
    ...program.flatMap((name) =>
      subcommand.flatMap((verb) => flags.map((flag) => `${name} ${verb} ${flag}`)),
    ),
    ...commitMessage.map((text) => `git commit -m ${singleQuoted(text)}`),
  ]
  return [...commands.map(running), ...filesMatching(path).map((file) => writing(file))]
}

const running = (command: string): Action => ({ kind: 'shell', command, dialect: 'posix' })

const writing = (path: string, after?: string): Action => ({
  kind: 'edit',
  changes: [{ path, effect: 'write', after }],
})

function adding(texts: readonly string[], globs: readonly string[]): Action[] {
  const files = filesMatching(globs.length > 0 ? globs : ['*'])
  return files.flatMap((file) => texts.map((text) => writing(file, text)))
}

function filesMatching(globs: readonly string[]): string[] {
  return globs.flatMap(expandBraces).map((glob) =>
    glob
      .replace(/^\//, '')
      .replace(/\/$/, '/*')
      .replace(/\*+|\?/g, 'x'),
  )
}
