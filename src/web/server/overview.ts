import { otwCommand, ownVersion } from '../../app/installation.ts'
import { type ActiveProject, readUsage } from '../../app/known-projects.ts'
import type { Scope } from './operation.ts'

export type KnownProject = ActiveProject & { name: string }

export type Overview = {
  version: string
  /** How this user runs our command line. */
  otw: string
  configProblem?: string
  /** False until a host has run one of the plugin's hooks. */
  hasHookRun: boolean
  /** The chosen one first, then by size. */
  projects: KnownProject[]
}

export function pageOverview({ app, project: chosen, table }: Scope): Overview {
  const { projects: active, hasHookRun } = readUsage(app, table().rows)
  const corrections = active.find(({ key }) => key === chosen.key)?.corrections ?? 0
  const others = active.filter(({ key }) => key !== chosen.key).sort((a, b) => b.corrections - a.corrections)
  const all = [{ ...chosen, isPlaced: true, corrections }, ...others]
  const names = all.map(shortName)
  const isShared = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name)
  const projects = all.map((project) => {
    const name = shortName(project)
    return { ...project, name: isShared(name) ? (project.folder ?? name) : name }
  })
  return {
    version: ownVersion(app),
    otw: otwCommand(app),
    configProblem: app.configProblem,
    hasHookRun,
    projects,
  }
}

function shortName({ key, folder }: ActiveProject): string {
  if (folder) return folder.split(/[\\/]/).at(-1) || folder
  return key ? `not visited yet (${key.slice(4, 12)})` : 'no project'
}
