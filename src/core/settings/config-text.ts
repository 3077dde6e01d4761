import {
  applyEdits,
  createScanner,
  type Edit,
  findNodeAtLocation,
  type JSONPath,
  modify,
  type Node,
  type ParseError,
  parse,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser'
import { type Fields, isFields } from '../json.ts'
import type { Result } from '../result.ts'
import { shorten } from '../text/clip.ts'
import { printable } from '../text/printable.ts'
import { resolveSettings } from './schema.ts'
import type { Settings } from './settings.ts'

const AS_PEOPLE_WRITE = { allowTrailingComma: true }

/** Reads `config.json` with comments and trailing commas. A failure names the line and the key. */
export function parseConfig(text: string): Result<Settings> {
  const fields = parseSyntax(text)
  if (!fields.ok) return fields
  const resolved = resolveSettings(fields.value)
  if ('settings' in resolved) return { ok: true, value: resolved.settings }
  const tree = parseTree(text, [], AS_PEOPLE_WRITE)
  const offset = (tree && findNodeAtLocation(tree, resolved.path)?.parent?.offset) ?? 0
  const key = printable(shorten(resolved.path.join('.'), 80))
  return { ok: false, reason: `line ${lineAt(text, offset)}: "${key}" ${resolved.problem}` }
}

/**
 * Sets one key, or removes it for `undefined`. A number in the key is a position in a list.
 * Comments, indentation and line ends stay as they are.
 */
export function withSetting(text: string, key: string, value: unknown): Result<string> {
  const source = text.trim() === '' ? '{}\n' : text
  const syntax = parseSyntax(source)
  if (!syntax.ok) return syntax
  const path = key.split('.').map((name) => (/^\d+$/.test(name) ? Number(name) : name))
  if (value === undefined) return { ok: true, value: withoutKey(source, path) }
  const indent = /^[ \t]+(?=")/m.exec(source)?.[0] ?? '  '
  const edits = modify(source, path, value, {
    formattingOptions: { insertSpaces: !indent.includes('\t'), tabSize: indent.length },
    // Appending would move a comment at the end of the last line over to the new key.
    getInsertionIndex: () => 0,
  })
  return { ok: true, value: applyEdits(source, edits) }
}

/** The library's own removal takes the neighbouring comments with it. */
function withoutKey(text: string, path: JSONPath): string {
  const tree = parseTree(text, [], AS_PEOPLE_WRITE)
  const node = tree && findNodeAtLocation(tree, path)
  const property = node?.parent?.type === 'property' ? node.parent : node
  if (!property) return text
  const siblings = property.parent?.children ?? []
  const comma = commaAfter(text, property) ?? commaAfter(text, siblings[siblings.indexOf(property) - 1])
  const edits: Edit[] = [{ offset: property.offset, length: property.length, content: '\0' }]
  if (comma !== undefined) edits.push({ offset: comma, length: 1, content: '' })
  return applyEdits(text, edits).replace(/^[ \t]*\0[ \t]*\r?\n|\0/m, '')
}

function commaAfter(text: string, node: Node | undefined): number | undefined {
  if (!node) return undefined
  const scanner = createScanner(text, true)
  scanner.setPosition(node.offset + node.length)
  scanner.scan()
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined
}

function parseSyntax(text: string): Result<Fields> {
  if (text.trim() === '') return { ok: false, reason: 'line 1: the file is empty; write {} or delete it' }
  const errors: ParseError[] = []
  const value: unknown = parse(text, errors, AS_PEOPLE_WRITE)
  const [error] = errors
  if (error) {
    const cause = printParseErrorCode(error.error).replace(/\B[A-Z]/g, ' $&')
    return {
      ok: false,
      reason: `line ${lineAt(text, error.offset)}: not valid JSON (${cause.toLowerCase()})`,
    }
  }
  return isFields(value) ? { ok: true, value } : { ok: false, reason: 'line 1: must be a JSON object' }
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length
}
