import type { Action } from '../conversation/action.ts'
import { imaginedSurroundings } from '../guard/imagined.ts'
import type { Policy } from '../guard/policy.ts'
import { denialOf } from '../guard/would-deny.ts'
import { singleQuoted } from '../shell/command.ts'
import type { RuleRemedy } from './remedy.ts'

/** The id of a rule in force, if the policy already denies all that this one would. */
export function coveringRule(remedy: RuleRemedy, policy: Policy, folder: string): string | undefined {
  const around = imaginedSurroundings(folder)
  const rules = samplesOf(remedy).map((action) => denialOf(action, policy, around)?.rule)
  return rules.every(Boolean) ? rules[0] : undefined
}

/** The barest calls that a rule denies. */
function samplesOf({
  program = [],
  subcommand = [''],
  flags = [''],
  path = [],
  commitMessage = [],
}: RuleRemedy): Action[] {
  const commands = [
    ...program.flatMap((name) =>
      subcommand.flatMap((verb) => flags.map((flag) => `${name} ${verb} ${flag}`)),
    ),
    ...commitMessage.map((text) => `git commit -m ${singleQuoted(text)}`),
  ]
  const files = path.map((glob) =>
    glob
      .replace(/^\//, '')
      .replace(/\/$/, '/*')
      .replace(/\*+|\?/g, 'x'),
  )
  return [
    ...commands.map((command): Action => ({ kind: 'shell', command, dialect: 'posix' })),
    ...files.map((file): Action => ({ kind: 'edit', changes: [{ path: file, effect: 'write' }] })),
  ]
}
