import { resolvePath, segmentsBelow } from '../../shell/paths.ts'
import { coversPath } from '../glob.ts'
import type { Denial } from '../policy.ts'
import type { Surroundings } from '../surroundings.ts'
import { shownPath, type Target } from '../targets.ts'
import type { UserRule } from '../user-rule.ts'

export function denialBy({ id = 'rule', message, corrections }: UserRule, reason: string): Denial {
  return { rule: id, reason, instead: message ?? 'Find another way, or ask the user.', corrections }
}

export function usersPath(rule: UserRule, target: Target, around: Surroundings): Denial | undefined {
  const glob = [rule.path ?? []].flat().find((each) => covers(each, target, around))
  if (glob === undefined) return undefined
  const verb = target.moved ? 'move' : target.effect
  return denialBy(rule, `It would ${verb} ${shownPath(target.path, around)}, and the user protects ${glob}.`)
}

function covers(written: string, { path, recursive, moved }: Target, around: Surroundings): boolean {
  const { project, workTree, userHome, disk } = around
  const glob = written.replaceAll('\\', '/').replace(/^~(?=\/|$)/, () => userHome)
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
