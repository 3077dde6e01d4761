import { readdirSync } from 'node:fs'
import { join } from 'node:path'

const EDITORS = ['.vscode', '.vscode-insiders', '.vscode-server', '.cursor', '.windsurf']

/** The folders of each installed version of an extension, the newest first. */
export function inEditorExtensions(userHome: string, id: string): string[] {
  const padded = (name: string): string => name.replace(/\d+/g, (number) => number.padStart(8, '0'))
  return EDITORS.flatMap((editor) => {
    const folder = join(userHome, editor, 'extensions')
    const versions = namesIn(folder).filter((name) => name.startsWith(`${id}-`))
    return versions.sort((a, b) => (padded(a) < padded(b) ? 1 : -1)).map((name) => join(folder, name))
  })
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}
