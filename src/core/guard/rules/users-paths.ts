import { expandHome, resolvePath, segmentsBelow } from '../../shell/paths.ts'
import { coversPath } from '../glob.ts'
import type { AnyObjection, Policy } from '../policy.ts'
import type { Surroundings } from '../surroundings.ts'
import { shownPath, type Target } from '../targets.ts'
import type { UserRule } from '../user-rule.ts'

export function objectionBy(
  { id = 'rule', key = id, message, corrections }: Policy['own'][number],
  reason: string,
): Omit<AnyObjection, 'risk'> {
  const instead = message ?? 'Find another way, or ask the user.'
  return { rule: id, ...(key === id ? {} : { key }), reason, instead, corrections }
}

export function usersPath(rule: UserRule, target: Target, around: Surroundings): AnyObjection | undefined {
  // In a content rule, `path` only says where the rule holds.
  if (rule.content) return undefined
  const glob = [rule.path ?? []].flat().find((each) => coversFile(each, target, around))
  if (glob === undefined) return undefined
  const verb = target.moved ? 'move' : target.effect
  return objectionBy(
    rule,
    `It would ${verb} ${shownPath(target.path, around)}, and the user protects ${glob}.`,
  )
}

export function coversFile(
  written: string,
  { path, recursive, moved }: Pick<Target, 'path' | 'recursive' | 'moved'>,
  around: Surroundings,
): boolean {
  const { project, workTree, userHome, disk } = around
  const glob = expandHome(written.replaceAll('\\', '/'), userHome)
  const reaches = (pattern: string, base: string): boolean => {
    const segments = segmentsBelow(path, base)
    if (!segments) return false
    if (coversPath(pattern, segments)) return true
    // Taking a folder away takes what is protected below it.
    const parts = pattern.split('/').filter((part) => part !== '' && part !== '.')
    const start = parts.slice(0, segments.length)
    return (
      Boolean(recursive || moved) &&
      parts.length > segments.length &&
      !start.includes('**') &&
      coversPath(`/${start.join('/')}`, segments)
    )
  }
  if (reaches(glob, project) || reaches(glob, workTree)) return true
  // A leading slash may mean the top of the project, as above, or of the disk.
  const fixed = /^(?:[a-z]:)?\/(?:[^/*?[{]+\/)*/i.exec(glob)?.[0]
  return (
    fixed !== undefined && reaches(`/${glob.slice(fixed.length)}`, disk.realPath(resolvePath('/', fixed)))
  )
}
