import {
  applyEdits,
  createScanner,
  type Edit,
  findNodeAtLocation,
  type JSONPath,
  modify,
  type Node,
  type ParseError,
  type ParseOptions,
  parse,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser'
import { type Fields, isFields, parseFields } from '../json.ts'
import type { Result } from '../result.ts'
import { shorten } from '../text/clip.ts'
import { printable } from '../text/printable.ts'
import { guardDespiteProblems, resolveSettings, settingKeys } from './schema.ts'
import { type Settings, settingsWhileInvalid } from './settings.ts'

const AS_PEOPLE_WRITE = { allowTrailingComma: true }

export type Config = {
  settings: Settings
  /** Why the file is invalid, with the line and the key. `settings` then has everything off but the guards. */
  problem?: string
  /** The `guard` section is not as the user wrote it. */
  isGuardPartial?: boolean
  /** Keys that are passed over, because they are for a host that this version does not know. */
  unknownHosts: string[]
}

/** Reads `config.json` with comments and trailing commas. */
export function parseConfig(text: string, hostNames: readonly string[]): Config {
  const plain = parseFields(text)
  const fields = plain ? { ok: true as const, value: plain } : parseSyntax(text)
  if (!fields.ok) return invalidConfig(fields.reason)
  const resolved = resolveSettings(fields.value, settingKeys(hostNames))
  const { settings, unknownHosts, problems } = resolved
  const [first] = problems
  if (!first) return { settings, unknownHosts }
  const tree = parseTree(text, [], AS_PEOPLE_WRITE)
  const offset = (tree && findNodeAtLocation(tree, first.path)?.parent?.offset) ?? 0
  const key = printable(shorten(first.path.join('.'), 80))
  return {
    settings: settingsWhileInvalid(guardDespiteProblems(fields.value, resolved)),
    problem: `line ${lineAt(text, offset)}: "${key}" ${first.problem}`,
    isGuardPartial: problems.some(({ path }) => path[0] === 'guard'),
    unknownHosts,
  }
}

export function invalidConfig(problem: string): Config {
  return { settings: settingsWhileInvalid(), problem, isGuardPartial: true, unknownHosts: [] }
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

/** A failure names the line. */
export function parseSyntax(text: string, options: ParseOptions = AS_PEOPLE_WRITE): Result<Fields> {
  if (text.trim() === '') return { ok: false, reason: 'line 1: the file is empty; write {} or delete it' }
  const errors: ParseError[] = []
  const value: unknown = parse(text, errors, options)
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
