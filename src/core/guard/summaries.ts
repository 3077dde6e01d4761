import type { RuleId } from './rule-ids.ts'
import type { UserRule } from './user-rule.ts'

export const SUMMARIES: Record<RuleId, string> = {
  'rm-recursive': 'deleting folders or many files, except build output',
  'find-delete': 'the same through find or xargs',
  'git-push': 'force pushes and deleting remote branches',
  'git-discard': 'discarding uncommitted work',
  'git-refs': 'dropping stashes and unmerged branches',
  device: 'writing to or formatting a disk',
  database: 'dropping, emptying or resetting a database',
  infra: 'destroying infrastructure and volumes',
  'protect-env': "changing .env files, emptying a shell's start-up file",
  'protect-lockfile': 'changing lockfiles by hand',
  'protect-key': 'changing private keys',
  'protect-git': 'changing files inside .git',
  'dev-server': 'starting a dev server',
  'commit-attribution': 'AI attribution in a commit message',
  'commit-and-push': 'commit and push in one command',
  'skip-hooks': 'skipping git hooks',
  'self-protect': "changing otw's own settings and records",
}

export function summariseRule(rule: UserRule): string {
  const { program, subcommand, flags, path, commitMessage, content, except } = rule
  const either = (choices: UserRule['path'], separator: string): string =>
    [choices ?? []].flat().join(separator)
  if (content) {
    const where = `${path ? ` to ${either(path, ', ')}` : ''}${except ? `, except ${either(except, ', ')}` : ''}`
    return `adding "${either(content, '" or "')}"${where}`
  }
  if (path) return `changing ${either(path, ', ')}`
  if (commitMessage) return `"${either(commitMessage, '" or "')}" in a commit message`
  return [program, subcommand, flags].flatMap((choices) => either(choices, '|') || []).join(' ')
}
