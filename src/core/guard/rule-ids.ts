const STANDARD = [
  'rm-recursive',
  'find-delete',
  'git-push',
  'git-discard',
  'git-refs',
  'device',
  'database',
  'infra',
  'protect-env',
  'protect-lockfile',
  'protect-key',
  'protect-git',
] as const

const WORKFLOW = ['dev-server', 'commit-attribution', 'commit-and-push', 'skip-hooks'] as const

/** `self-protect` is in every preset, because it also keeps the agent from planting words as the user's. */
export const PRESETS = {
  off: ['self-protect'],
  standard: [...STANDARD, 'self-protect'],
  strict: [...STANDARD, ...WORKFLOW, 'self-protect'],
} as const

export type RuleId = (typeof PRESETS.strict)[number]

export const RULE_IDS: readonly string[] = PRESETS.strict
