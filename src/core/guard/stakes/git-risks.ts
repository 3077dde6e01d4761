import { readArguments } from '../../shell/arguments.ts'
import type { GitCall } from '../../shell/subcommand.ts'
import type { GitRisk } from './risk.ts'

const WHOLE_TREE = [':/']

/** The options whose effect is known. With any other, such as `--recurse-submodules` or `-p`, the denial stands. */
const UNDERSTOOD = new Map([
  ['reset', /^(?:--hard|-q|--quiet|--)$/],
  ['checkout', /^(?:-[fq]+|--force|--quiet|--)$/],
  ['switch', /^(?:-[fq]+|--force|--discard-changes|--quiet)$/],
  ['restore', /^(?:-[SWq]+|-s|--source(?:=.*)?|--staged|--worktree|--quiet|--)$/],
  ['clean', /^(?:-[dfqxX]+|--force|--quiet|--)$/],
  ['branch', /^(?:-[dDfq]+|--delete|--force|--quiet|--)$/],
])

/** What git must be asked about a call that discards work or deletes branches. */
export function riskOf({ subcommand, args, folder }: GitCall): GitRisk | undefined {
  const understood = UNDERSTOOD.get(subcommand)
  if (!understood || args.some((word) => word.startsWith('-') && !understood.test(word))) return undefined
  const { operands, dashesAt, has, values } = readArguments(args, '-s --source')
  const [first = 'HEAD'] = operands
  const overwrite = { kind: 'overwrite', folder } as const

  switch (subcommand) {
    case 'branch':
      return has('-d -D --delete') && operands.length > 0
        ? { kind: 'branches', folder, names: operands }
        : undefined
    case 'clean':
      return {
        kind: 'clean',
        folder,
        paths: operands.length > 0 ? operands : ['.'],
        ignoredToo: has('-x -X'),
      }
    case 'reset':
      return has('--hard') ? { ...overwrite, paths: WHOLE_TREE, source: first, movesBranch: true } : undefined
    case 'restore': {
      const source = values('-s --source').at(-1) ?? (has('-S --staged') ? 'HEAD' : undefined)
      return operands.length > 0 ? { ...overwrite, paths: operands, source } : undefined
    }
    default: {
      if (dashesAt !== undefined && dashesAt < operands.length)
        return { ...overwrite, paths: operands.slice(dashesAt), source: dashesAt > 0 ? first : undefined }
      if (!has('-f --force --discard-changes')) return { ...overwrite, paths: operands, isAmbiguous: true }
      return operands.length > 1 ? undefined : { ...overwrite, paths: WHOLE_TREE, source: first }
    }
  }
}
