import { existsSync } from 'node:fs'
import { join } from 'node:path'
import {
  type ChecklistBlock,
  findBlock,
  lineEndOf,
  withBody,
  withNewBlock,
  withoutBlock,
} from '../../core/checklist/block.ts'
import type { Host } from '../../hosts/host.ts'
import { HOSTS } from '../../hosts/registry.ts'
import { isRealFolder, listFolder } from '../../store/files.ts'
import {
  instructionFolders,
  readInstructionFile,
  readInstructionText,
  requireWritable,
  writeInstructionFile,
} from '../../store/instruction-files.ts'
import { instructionPaths } from './project-checklist.ts'

/* A host may read a shared instruction file only while the project has none of its own. Ours must not hide that one. */

/** How far below a project a package's instructions are looked for. */
const DEPTH = 2
const MOST_FOLDERS = 300

export type Mended = { host: Host; hiding: string; hidden: string }

/** The file to put a checklist in when `folder` has none of the host's own. */
export function fileToStart(folder: string, host: Host): string {
  const hasOwn = instructionFolders(folder).some((each) =>
    instructionPaths(each, host).some((path) => existsSync(path)),
  )
  return join(folder, (!hasOwn && usedFallback(folder, host)) || host.instructionFiles[0])
}

/** Moves a checklist out of a file that holds nothing else and hides the project's instructions, and deletes that file. */
export function mendHiddenInstructions(project: string): Mended[] {
  return instructionFolders(project).flatMap((folder) =>
    HOSTS.flatMap((host) => {
      const path = join(folder, host.instructionFiles[0])
      const fallback = existsSync(path) ? usedFallback(folder, host) : undefined
      if (!fallback) return []
      const [hiding, shared] = [readInstructionFile(path), readInstructionFile(join(folder, fallback))]
      const block = blockIn(hiding.text)
      if (!block || hiding.target !== path || hasOwnText(hiding.text)) return []
      for (const file of [hiding, shared]) requireWritable(file)
      writeInstructionFile(shared, withLinesOf(block, shared.text))
      writeInstructionFile(hiding, undefined)
      return { host, hiding: path, hidden: shared.path }
    }),
  )
}

/** The name of the host's fallback file, if the project has instructions in one above, in or just below `folder`. */
function usedFallback(folder: string, { fallbackInstructionFile: name }: Host): string | undefined {
  if (!name) return undefined
  const folders = [...instructionFolders(folder), ...foldersBelow(folder, DEPTH).slice(0, MOST_FOLDERS)]
  return folders.some((each) => hasOwnText(readInstructionText(join(each, name)))) ? name : undefined
}

function foldersBelow(folder: string, depth: number): string[] {
  if (depth === 0) return []
  const own = listFolder(folder)
    .filter((name) => !name.startsWith('.') && name !== 'node_modules')
    .map((name) => join(folder, name))
    .filter((path) => isRealFolder(path) && !existsSync(join(path, '.git')))
  return [...own, ...own.flatMap((each) => foldersBelow(each, depth - 1))]
}

function blockIn(text = ''): ChecklistBlock | undefined {
  const found = findBlock(text)
  return found.ok ? found.value : undefined
}

function hasOwnText(text = ''): boolean {
  const block = blockIn(text)
  return Boolean((block ? withoutBlock(text, block) : text)?.trim())
}

/** Both files may have a checklist, each with edits of its own, so no line of either is dropped. */
function withLinesOf({ body }: ChecklistBlock, text: string | undefined): string {
  const lines = body.split(/\r\n?|\n/).slice(1, -1)
  const own = blockIn(text)
  if (!text || !own) return withNewBlock(text, lines)
  const lacking = lines.filter((line) => line.trim() !== '' && !own.body.includes(line))
  return withBody(text, own, own.body + lacking.map((line) => line + lineEndOf(text)).join(''))
}
