import { listCorrections } from '../../app/corrections/list.ts'
import { otwCommand, ownVersion } from '../../app/installation.ts'
import type { Scope } from './operation.ts'

export type KnownProject = { key: string; folder?: string; name: string; corrections: number }

export type Overview = {
  version: string
  /** How this user runs our command line. */
  otw: string
  configProblem?: string
  /** The chosen one first, then by size. */
  projects: KnownProject[]
}

export function pageOverview({ app, project: chosen }: Scope): Overview {
  const found = new Map<string, Omit<KnownProject, 'name'>>([[chosen.key, { ...chosen, corrections: 0 }]])
  for (const { project: key, folder } of listCorrections(app, {}).corrections) {
    const known = found.get(key)
    found.set(key, { key, folder: known?.folder ?? folder, corrections: (known?.corrections ?? 0) + 1 })
  }
  const all = [...found.values()].sort(
    (a, b) => Number(b.key === chosen.key) - Number(a.key === chosen.key) || b.corrections - a.corrections,
  )
  const names = all.map(shortName)
  const isShared = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name)
  const projects = all.map((project) => {
    const name = shortName(project)
    return { ...project, name: isShared(name) ? (project.folder ?? name) : name }
  })
  return { version: ownVersion(app), otw: otwCommand(app), configProblem: app.configProblem, projects }
}

function shortName({ key, folder }: Pick<KnownProject, 'key' | 'folder'>): string {
  if (folder) return folder.split(/[\\/]/).at(-1) || folder
  return key ? `not visited yet (${key.slice(4, 12)})` : 'no project'
}
