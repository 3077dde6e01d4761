import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { asText } from '../core/json.ts'
import { shortId } from '../core/text/short-id.ts'
import { dataFile } from './data-files.ts'
import { listFolder, readFields, takeFile } from './files.ts'
import { createOnce, replaceFile } from './write-file.ts'

export const noticesFolder = (dataDir: string): string => dataFile(dataDir, 'notices')

/** The worker has no terminal, so it leaves a line about correction `id` for the project's next hook. */
export function leaveNotice(dataDir: string, project: string, id: string, text: string): void {
  replaceFile(join(noticesFolder(dataDir), `${prefix(project)}${id}.json`), JSON.stringify({ project, text }))
}

/** Each notice goes to one caller only. */
export function takeNotices(dataDir: string, project: string, most: number): string[] {
  const folder = noticesFolder(dataDir)
  if (!existsSync(folder)) return []
  const names = listFolder(folder).filter(
    (name) => name.startsWith(prefix(project)) && name.endsWith('.json'),
  )
  return names.slice(0, most).flatMap((name) => {
    const file = join(folder, name)
    const text = asText(readFields(file)?.text)
    return takeFile(file) ? (text ?? []) : []
  })
}

/** True the first time that it is asked about `subject`, in any session, and again after a month. */
export function isFirstNotice(dataDir: string, subject: string): boolean {
  const marker = join(noticesFolder(dataDir), `${shortId(subject)}.once`)
  return !existsSync(marker) && createOnce(marker)
}

const prefix = (project: string): string => `${project.slice(-16)}-`
