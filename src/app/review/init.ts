import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import {
  type ChecklistBlock,
  findBlock,
  withBody,
  withNewBlock,
  withoutBlock,
} from '../../core/checklist/block.ts'
import { builtInLines, translateBuiltIn } from '../../core/checklist/built-in.ts'
import { UsageError } from '../../core/result.ts'
import { mainLanguageOf } from '../../core/review/sentences.ts'
import type { Language } from '../../core/text/language.ts'
import type { Host } from '../../hosts/host.ts'
import { HOSTS } from '../../hosts/registry.ts'
import { findCommand } from '../../process/find-command.ts'
import {
  type InstructionFile,
  readInstructionFile,
  requireWritable,
  writeInstructionFile,
} from '../../store/instruction-files.ts'
import type { App } from '../app.ts'
import { fileToStart, mendHiddenInstructions } from './hidden-instructions.ts'
import { instructionPaths } from './project-checklist.ts'

export type ChecklistFile = InstructionFile & { block?: ChecklistBlock }

/** `text` is what the file should hold. Undefined for no file. */
export type PlannedFile = { file: InstructionFile; text: string | undefined }

export type InitChange = {
  path: string
  change: 'created' | 'added' | 'translated' | 'kept' | 'removed' | 'deleted' | 'moved'
}

/** The file that several hosts read, some of them through an import in their own. */
const SHARED_FILE = 'AGENTS.md'
const IMPORTS_AGENTS = /(?:^|\s)@(?:\.\.?\/)?AGENTS\.md(?![\w/])/

/** Gives each installed host's instruction file a block. A block that exists keeps every hand edit. */
export function writeChecklist(
  app: App,
  folder: string,
  options: { language?: Language; host?: Host } = {},
): InitChange[] {
  const mended = mendHiddenInstructions(folder)
  const all = existingFiles(folder)
  const model = all.find(({ block }) => block)?.block
  const translated = (body: string): string =>
    options.language ? translateBuiltIn(body, options.language) : body
  const lines = model
    ? translated(model.body)
        .split(/\r\n?|\n/)
        .slice(1, -1)
    : builtInLines(options.language ?? usualLanguage(app, all))

  const plans = checklistFiles(app, folder, options.host).map((file) => {
    const { text, block } = file
    return {
      file,
      text: text && block ? withBody(text, block, translated(block.body)) : withNewBlock(text, lines),
    }
  })
  savePlannedFiles(plans)
  const changes = plans.map(({ file, text }): InitChange => {
    if (file.block) return { path: file.path, change: text === file.text ? 'kept' : 'translated' }
    return { path: file.path, change: file.text === undefined ? 'created' : 'added' }
  })
  return [...mended.map(({ hiding }): InitChange => ({ path: hiding, change: 'moved' })), ...changes]
}

/** A file that held nothing but the block goes with it. */
export function removeChecklist(folder: string, host?: Host): InitChange[] {
  const plans = existingFiles(folder, host).flatMap((file) =>
    file.text && file.block ? [{ file, text: withoutBlock(file.text, file.block) }] : [],
  )
  savePlannedFiles(plans)
  return plans.map(({ file, text }) => ({
    path: file.path,
    change: text === undefined ? 'deleted' : 'removed',
  }))
}

/** The files that hold the project's checklist, and those that should. Throws if one has broken markers. */
export function checklistFiles(app: App, folder: string, only?: Host): ChecklistFile[] {
  const wanted = (only ? [only] : installedHosts(app)).map((host) => {
    const files = instructionPaths(folder, host).map(openFile)
    const existing = files.find(({ block }) => block) ?? files.find(({ text }) => text !== undefined)
    const file = existing ?? openFile(fileToStart(folder, host))
    return file?.block || !IMPORTS_AGENTS.test(file?.text ?? '') ? file : openFile(join(folder, SHARED_FILE))
  })
  const holding = existingFiles(folder, only).filter(({ block }) => block)
  return distinct([...wanted.flatMap((file) => file ?? []), ...holding])
}

/** Writes nothing unless every file can be written. */
export function savePlannedFiles(plans: readonly PlannedFile[]): void {
  const changes = plans.filter(({ file, text }) => text !== file.text)
  for (const { file } of changes) requireWritable(file)
  for (const { file, text } of changes) writeInstructionFile(file, text)
}

function existingFiles(folder: string, only?: Host): ChecklistFile[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`${folder} is not a folder`)
  const paths = (only ? [only] : HOSTS).flatMap((host) => [
    ...instructionPaths(folder, host),
    fileToStart(folder, host),
  ])
  return distinct(paths.map(openFile).filter(({ text }) => text !== undefined))
}

function openFile(path: string): ChecklistFile {
  const file = readInstructionFile(path)
  const found = findBlock(file.text ?? '')
  if (!found.ok) throw new Error(`${path}, ${found.reason}`)
  return { ...file, block: found.value }
}

function distinct(files: ChecklistFile[]): ChecklistFile[] {
  return files.filter((file, index) => files.findIndex(({ target }) => target === file.target) === index)
}

/** A project may be set up before any host is installed. Then it is the default host and those of `SHARED_FILE`. */
function installedHosts(app: App): readonly Host[] {
  const found = HOSTS.filter((host) => findCommand(host.command, app.env) || existsSync(host.configDir(app)))
  return found.length > 0
    ? found
    : HOSTS.filter((host) => host === HOSTS[0] || host.instructionFiles[0] === SHARED_FILE)
}

function usualLanguage({ env }: App, files: readonly InstructionFile[]): Language {
  const written = files.map(({ text }) => text).join('\n')
  if (written.trim() !== '') return mainLanguageOf(written)
  return (env.LC_ALL || env.LC_MESSAGES || env.LANG)?.startsWith('ko') ? 'ko' : 'en'
}
