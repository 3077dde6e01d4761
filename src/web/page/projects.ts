import type { KnownProject } from '../server/overview.ts'
import type { Words } from './words/english.ts'

export const ALL_PROJECTS = 'all'

/** A choice of the picker. One project has a `folder`, or only a `key` where that is not known. */
export type Choice = { id: string; name: string; folder?: string; key?: string }

export function choiceOf({ key, folder, isPlaced, name }: KnownProject, words: Words): Choice {
  if (folder && isPlaced) return { id: folder, name, folder }
  return { id: `key:${key}`, name: folder ? name : words.shell.unknownProject(key.slice(4, 12)), key }
}

/** The chosen one is always among them, also once its last trace has been forgotten. */
export function choicesOf(projects: readonly KnownProject[], chosen: string, words: Words): Choice[] {
  const all: Choice[] = [
    { id: ALL_PROJECTS, name: words.shell.allProjects },
    ...projects.map((project) => choiceOf(project, words)),
    chosen.startsWith('key:')
      ? choiceOf({ key: chosen.slice(4), name: '', isPlaced: false, corrections: 0 }, words)
      : { id: chosen, name: chosen.split(/[\\/]/).at(-1) || chosen, folder: chosen },
  ]
  return all.filter(({ id }, index) => all.findIndex((each) => each.id === id) === index)
}
