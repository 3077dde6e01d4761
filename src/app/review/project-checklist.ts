import { join, relative } from 'node:path'
import { findBlock } from '../../core/checklist/block.ts'
import type { ChecklistItem } from '../../core/checklist/built-in.ts'
import { readItems } from '../../core/checklist/items.ts'
import { type InstructionLine, instructionLines } from '../../core/improve/instruction-lines.ts'
import type { Host } from '../../hosts/host.ts'
import { HOSTS } from '../../hosts/registry.ts'
import { instructionFolders, readInstructionText } from '../../store/instruction-files.ts'

export type ProjectChecklist = { path: string; items: ChecklistItem[] }

export function readProjectChecklist(folder: string, host: Host = HOSTS[0]): ProjectChecklist | undefined {
  const block = nearestBlock(folder, host)
  if (!block) return undefined
  const items = readItems(block.body).map(({ severity, text, corrections }) => ({
    severity,
    text,
    corrections,
  }))
  return { path: block.path, items }
}

/**
 * The nearest block from `folder` upwards, in the files of `host` first. Undefined if there is none.
 * A file that cannot be read is passed over: `otw init` is where it gets reported.
 */
function nearestBlock(folder: string, host: Host): { path: string; body: string } | undefined {
  const hosts = [host, ...HOSTS.filter((other) => other !== host)]
  for (const each of instructionFolders(folder)) {
    for (const path of new Set(hosts.flatMap((reader) => instructionPaths(each, reader)))) {
      const body = bodyOfBlock(path)
      if (body !== undefined) return { path, body }
    }
  }
  return undefined
}

function bodyOfBlock(path: string): string | undefined {
  const found = findBlock(readableText(path))
  return found.ok ? found.value?.body : undefined
}

/** All else that any host is told in the project's instruction files, the nearest first and each line once. */
export function readInstructionLines(folder: string): InstructionLine[] {
  const paths = instructionFolders(folder).flatMap((each) =>
    HOSTS.flatMap((host) => instructionPaths(each, host)),
  )
  const seen = new Set<string>()
  return [...new Set(paths)]
    .flatMap((path) => instructionLines(relative(folder, path), readableText(path)))
    .filter(({ text }) => !seen.has(text) && seen.add(text))
}

function readableText(path: string): string {
  try {
    return readInstructionText(path) ?? ''
  } catch {
    return ''
  }
}

/** The paths that `host` reads in `folder`, whether or not they exist. */
export function instructionPaths(folder: string, host: Host): string[] {
  return host.instructionFiles.map((name) => join(folder, name))
}
