import { dirname, relative, sep } from 'node:path'
import type { SharedCorrection } from '../../core/share/shared-correction.ts'
import { expandHome } from '../../core/shell/paths.ts'
import { readImprovements } from '../../store/improvements.ts'
import { canonicalFolder, isWithin } from '../../store/project.ts'
import { findRepository } from '../../store/repository.ts'
import { readRequiredChecks } from '../../store/required-checks.ts'
import type { App } from '../app.ts'
import { repositoryKey } from './team.ts'

type Learned = Pick<SharedCorrection, 'rules' | 'builtIn' | 'checks'>

/** The user's rules and checks that came from a correction and hold in this repository, without a path of this machine. */
export function learnedFrom(app: App, sharedFolder: string, id: string): Learned {
  const { dataDir, userHome, settings } = app
  const workTree = dirname(sharedFolder)

  /** The folder as a path in this repository, left out at the top. An empty list if it lies in another. */
  function within(written: string | undefined): { folder?: string }[] {
    if (written === undefined) return [{}]
    const folder = canonicalFolder(expandHome(written, userHome)) ?? ''
    const repository = findRepository(folder)
    if (repository?.main.key === repositoryKey(sharedFolder))
      return [{ folder: relative(repository.workTree, folder).replaceAll(sep, '/') || undefined }]
    return []
  }
  const fromTop = (glob: string): string =>
    isWithin(glob, workTree) ? `/${relative(workTree, glob).replaceAll(sep, '/')}` : glob

  return {
    rules: settings.guard.rules
      .filter((rule) => rule.corrections?.includes(id) && !settings.guard.disable.includes(rule.id ?? ''))
      .flatMap(({ id: _, corrections, folder, ...rule }) => {
        const path = Array.isArray(rule.path) ? rule.path.map(fromTop) : rule.path && fromTop(rule.path)
        return within(folder).map((place) => ({ ...rule, path, ...place }))
      }),
    builtIn: readImprovements(dataDir).switchedOn.flatMap(({ remedy, corrections }) =>
      remedy.kind === 'built-in' && corrections.includes(id) ? remedy.id : [],
    ),
    checks: readRequiredChecks(dataDir)
      .filter(({ corrections }) => corrections.includes(id))
      .flatMap(({ command, paths, folder }) => within(folder).map((place) => ({ command, paths, ...place }))),
  }
}
