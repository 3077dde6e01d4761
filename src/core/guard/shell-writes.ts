import { type Script, UNKNOWN } from '../shell/command.ts'
import type { Target } from './targets.ts'

/**
 * A command line's changes with the text that each puts in. A file that is written piece by piece counts
 * once, with all its text, and one that the same line deletes again does not count.
 */
export function withTextWritten(targets: readonly Target[], { written }: Script): Target[] {
  const changes: Target[] = []
  const streamed = new Map<string, Target>()
  for (const target of targets) {
    const { path, effect, mode, named, sourcePath } = target
    const text = written.get(mode ? named : (sourcePath ?? ''))
    if (effect === 'delete' && streamed.delete(path)) continue
    if (effect === 'delete' || text === undefined) {
      changes.push(target)
      continue
    }
    const earlier = streamed.get(path)
    const keepsOldText = mode === 'append' && (!earlier || earlier.before === '')
    const after = text.replaceAll(UNKNOWN, ' ').replace(/^ \n/, '')
    streamed.set(path, { ...target, before: keepsOldText ? '' : undefined, after })
  }
  return [...changes, ...streamed.values()]
}
