import { join } from 'node:path'
import { findBlock } from '../../core/checklist/block.ts'
import type { Host } from '../../hosts/host.ts'
import { instructionFolders, readInstructionText } from '../../store/instruction-files.ts'
import { instructionPaths } from './project-checklist.ts'

const IMPORT = /(?<=^|\s)@(\S+\.md)\b/g

type Instructions = { path: string; text: string }

/** The nearest file with a checklist that `host` itself reads in a session in `folder`. Another host's file does not count. */
export function checklistReadBy(host: Host, folder: string): string | undefined {
  const folders = instructionFolders(folder)
  const { fallbackInstructionFile: fallback } = host
  const own = folders.flatMap((each) => instructionPaths(each, host)).flatMap(open)
  const nearest = own.find(hasChecklist)
  if (nearest) return nearest.path
  const others =
    own.length === 0 && fallback ? folders.map((each) => join(each, fallback)) : own.flatMap(importsOf)
  return others.flatMap(open).find(hasChecklist)?.path
}

function importsOf({ path, text }: Instructions): string[] {
  return [...text.matchAll(IMPORT)].map(([, name = '']) => join(path, '..', name))
}

function hasChecklist({ text }: Instructions): boolean {
  const found = findBlock(text)
  return found.ok && found.value !== undefined
}

/** Empty for a file that is absent or cannot be read. */
function open(path: string): Instructions[] {
  try {
    const text = readInstructionText(path)
    return text === undefined ? [] : [{ path, text }]
  } catch {
    return []
  }
}
