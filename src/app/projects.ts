import { UsageError } from '../core/result.ts'
import { expandHome } from '../core/shell/paths.ts'
import { canonicalFolder, isWithin, type Project, projectAt } from '../store/project.ts'
import type { App } from './app.ts'

export type { Project }

/** The project of a folder that the user named. */
export function requireProject(folder: string): Project {
  const project = projectAt(folder)
  if (!project) throw new UsageError(`"${folder}" is not an absolute folder; give the full path`)
  return project
}

/** In an ignored folder nothing is captured, recorded or reported. */
export function isIgnored(app: App, folder: string): boolean {
  return app.settings.ignore.some((entry) => {
    const ignored = canonicalFolder(expandHome(entry, app.userHome))
    return ignored !== undefined && isWithin(folder, ignored)
  })
}
