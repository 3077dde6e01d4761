import { type Fields, parseFields } from '../core/json.ts'
import { parseSyntax } from '../core/settings/config-text.ts'
import { readUserFile } from './user-file.ts'

/**
 * A JSON file that otw rewrites whole and that a person may edit. No file reads as `{}`. It throws over what
 * the next write would lose: a comment, or anything but a list under one of the keys in `lists`.
 */
export function readUserJson(file: string, lists: readonly string[] = [], maxMebibytes?: number): Fields {
  const text = readUserFile(file, maxMebibytes) ?? '{}'
  const plain = parseFields(text)
  const fields = plain ? { ok: true as const, value: plain } : parseSyntax(text, { disallowComments: true })
  if (!fields.ok) throw new Error(`${file}, ${fields.reason}`)
  const wrong = lists.find((key) => !Array.isArray(fields.value[key] ?? []))
  if (wrong) throw new Error(`${file}: "${wrong}" must be a list, in [ ]`)
  return fields.value
}
