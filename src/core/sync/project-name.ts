import { PROJECT_KEY } from '../corrections/quotable.ts'
import { asFields, asText } from '../json.ts'

/**
 * How all machines know a project. Without a remote it has only the key of its first folder, which is a
 * hash, and that folder's last name for the user to know it by.
 */
export type ProjectName =
  { remote: string; subfolder?: string; key?: undefined } | { remote?: undefined; key: string; name: string }

export function readProjectName(value: unknown): ProjectName | undefined {
  const fields = asFields(value)
  const [remote, subfolder, key, name] = [fields.remote, fields.subfolder, fields.key, fields.name].map(
    asText,
  )
  if (remote) return subfolder?.split(/[\\/]/).includes('..') ? undefined : { remote, subfolder }
  return key && name && PROJECT_KEY.test(key) ? { key, name } : undefined
}

/** What the user reads, and gives to `otw move`. */
export function labelOf(project: ProjectName): string {
  return project.remote === undefined
    ? `${project.name}@${project.key.slice(4, 12)}`
    : [project.remote, project.subfolder].filter(Boolean).join('/')
}
