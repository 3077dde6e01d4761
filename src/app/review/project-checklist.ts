import { findBlock } from '../../core/checklist/block.ts'
import type { ChecklistItem } from '../../core/checklist/built-in.ts'
import { readItems } from '../../core/checklist/items.ts'
import { HOST_NAMES, type HostName } from '../../core/conversation/host-name.ts'
import { instructionFolders, instructionPaths, readInstructionText } from '../../store/instruction-files.ts'

export type ProjectChecklist = { path: string; items: ChecklistItem[] }

export function readProjectChecklist(
  folder: string,
  host: HostName = 'claude',
): ProjectChecklist | undefined {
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
export function nearestBlock(folder: string, host: HostName): { path: string; body: string } | undefined {
  const hosts = [host, ...HOST_NAMES.filter((other) => other !== host)]
  for (const each of instructionFolders(folder)) {
    for (const path of hosts.flatMap((reader) => instructionPaths(each, reader))) {
      const body = bodyOfBlock(path)
      if (body !== undefined) return { path, body }
    }
  }
  return undefined
}

function bodyOfBlock(path: string): string | undefined {
  try {
    const found = findBlock(readInstructionText(path) ?? '')
    return found.ok ? found.value?.body : undefined
  } catch {
    return undefined
  }
}
