import { readArguments, splitAtEquals } from './arguments.ts'
import { type SimpleCommand, UNKNOWN } from './command.ts'
import { resolvePath } from './paths.ts'
import { changeFolder, variableOf } from './scope.ts'
import { type Walk, type WalkContext, writeFile } from './walk.ts'

/** Applies a command that changes what later ones mean. Returns its output, or undefined for any other command. */
export function runBuiltin(
  { words, folder, input }: SimpleCommand,
  { scope }: WalkContext,
  walk: Walk,
): string | undefined {
  const [program, ...args] = words
  const operands = (valued = ''): string[] => readArguments(args, valued).operands
  switch (program) {
    case 'cd':
    case 'pushd': {
      const [target = variableOf(scope, 'HOME')] = operands()
      if (program === 'pushd') scope.folders.push(folder)
      changeFolder(scope, target === '-' ? variableOf(scope, 'OLDPWD') : target)
      return ''
    }
    case 'popd':
      changeFolder(scope, scope.folders.pop() ?? UNKNOWN)
      return ''
    case 'export':
      for (const [name, value = variableOf(scope, name)] of operands().map(splitAtEquals)) {
        scope.exported[name] = value
        scope.variables.set(name, [value])
      }
      return ''
    case 'unset':
      for (const name of operands()) {
        delete scope.exported[name]
        scope.variables.set(name, [''])
      }
      return ''
    case 'read': {
      const targets = operands('-d -n -N -p -t -u')
      const line = targets.length === 1 ? input?.split('\n', 1)[0] : undefined
      for (const name of targets) scope.variables.set(name, [line ?? UNKNOWN])
      return ''
    }
    case 'mapfile':
    case 'readarray': {
      const [name = 'MAPFILE'] = operands('-d -n -O -s -u')
      scope.variables.set(name, (input || UNKNOWN).split('\n').filter(Boolean))
      return ''
    }
    case 'set':
      if (/^[-+][a-z]*e/.test(args[0] ?? '')) scope.stopsOnError = args[0]?.startsWith('-')
      if (args[0] === '--') scope.variables.set('@', args.slice(1))
      return ''
    case 'shift':
      scope.variables.set('@', scope.variables.get('@')?.slice(Number(args[0] ?? 1)) ?? [UNKNOWN])
      return ''
    case 'trap':
      scope.traps.push(...operands().slice(0, 1))
      return ''
    case 'tee': {
      const { operands: files, has } = readArguments(args)
      for (const file of files)
        writeFile(walk, resolvePath(folder, file), input ?? UNKNOWN, has('-a --append'))
      return input ?? UNKNOWN
    }
    default:
      return undefined
  }
}
