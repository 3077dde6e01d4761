import { changesInPatch, type FileChange, textsInDiff } from '../../core/conversation/action.ts'
import type { Step } from '../../core/conversation/entry.ts'
import { asFields, asText, asTexts, type Fields, parseFields } from '../../core/json.ts'
import { singleQuoted } from '../../core/shell/command.ts'
import { type Call, otherTool } from '../common/transcripts/tool-calls.ts'
import { actionOfTool } from './hook.ts'

type Action = Step['action']

const SHELL_TOOLS = ['exec_command', 'shell', 'shell_command', 'container.exec']

/** Where a script gives a command or a patch as a plain string. The string itself is read by hand. */
const SCRIPT_ARGUMENT = /\bcmd"?\s{0,9}:\s{0,9}["'`]|["'`](?=\*\*\* Begin Patch)/g

/** A call as the model made it. */
export function callOf(item: Fields, cwd: string | undefined): Call {
  const input = asFields(typeof item.arguments === 'string' ? parseFields(item.arguments) : item.action)
  const name = asText(item.name) ?? 'shell'
  const text = asText(item.input) ?? asText(input.input) ?? ''
  return { action: actionOf(name, input, text), cwd: asText(input.workdir) ?? cwd }
}

function actionOf(name: string, input: Fields, text: string): Action {
  if (SHELL_TOOLS.includes(name)) return shellAction(input.cmd ?? input.command)
  if (name === 'apply_patch') return { kind: 'edit', changes: changesInPatch(text) }
  if (name === 'exec') return actionsInScript(text)[0] ?? otherTool(name, { text })
  return actionOfTool(name, input) ?? otherTool(name, input)
}

export function actionsInScript(source: string): Action[] {
  const actions: Action[] = []
  let readUpTo = 0
  for (const { 0: opening, index } of source.matchAll(SCRIPT_ARGUMENT)) {
    if (index < readUpTo) continue
    const start = index + opening.length
    let end = start
    while (end < source.length && source[end] !== opening.at(-1)) end += source[end] === '\\' ? 2 : 1
    readUpTo = end + 1
    const text = source.slice(start, end).replace(/\\(.)/g, (_, letter) => ESCAPES[letter] ?? letter)
    actions.push(opening.length === 1 ? { kind: 'edit', changes: changesInPatch(text) } : shellAction(text))
  }
  return actions
}

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' }

/** A command or a patch as Codex reports it when it ends. */
export function actionOfEnd({ command, changes }: Fields): Action {
  if (changes === undefined) return shellAction(command)
  const changed = Object.entries(asFields(changes)).flatMap(([path, change]): FileChange[] => {
    const { type, content, unified_diff: diff, move_path: movedTo } = asFields(change)
    if (type === 'delete') return [{ path, effect: 'delete' }]
    const texts = typeof diff === 'string' ? textsInDiff(diff) : { after: asText(content) }
    const written: FileChange = { path: asText(movedTo) ?? path, effect: 'write', ...texts }
    return written.path === path ? [written] : [{ path, effect: 'delete' }, written]
  })
  return { kind: 'edit', changes: changed }
}

/** A command line, or the arguments of a process, which is usually a shell that is handed one. */
function shellAction(command: unknown): Action {
  if (typeof command === 'string') return { kind: 'shell', command, dialect: 'posix' }
  const words = asTexts(command)
  const [program = '', patch = ''] = words
  if (program === 'apply_patch') return { kind: 'edit', changes: changesInPatch(patch) }
  const dialect = /(?:powershell|pwsh)(?:\.exe)?$/i.test(program) ? 'powershell' : 'posix'
  const script = /^-(?:l?c|Command)$/.test(words.at(-2) ?? '') ? words.at(-1) : undefined
  return { kind: 'shell', command: script ?? words.map(quotedWord).join(' '), dialect }
}

const quotedWord = (word: string): string => (/^[\w./:=@-]+$/.test(word) ? word : singleQuoted(word))

/** Newer versions give a folder as a `file:` URL. */
export function folderOf(value: unknown): string | undefined {
  const folder = asText(value)
  if (!folder?.startsWith('file://')) return folder
  try {
    return decodeURIComponent(folder.slice('file://'.length)).replace(/^\/(?=[a-z]:)/i, '')
  } catch {
    return undefined
  }
}
