import { asText, asTexts, type Fields } from '../json.ts'

/** "Run the checkout tests before you say done". It holds none of the user's words. */
export type RequiredCheck = {
  id: string
  command: string
  /** The project's folder. The check also holds in the folders below it. */
  folder: string
  /** Globs, from `folder`, of the code whose edit calls for the check. Empty for any code. */
  paths: string[]
  /** The ids of the corrections that asked for it. */
  corrections: string[]
}

export function readRequiredCheck(fields: Fields): RequiredCheck | undefined {
  const [id, command, folder] = [fields.id, fields.command, fields.folder].map(asText)
  if (!id || !command || !folder) return undefined
  return { id, command, folder, paths: asTexts(fields.paths), corrections: asTexts(fields.corrections) }
}
