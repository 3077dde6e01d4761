import { findBlock } from '../../core/checklist/block.ts'
import type { ChecklistItem } from '../../core/checklist/built-in.ts'
import { SHORT_CHECKLIST } from '../../core/checklist/short-form.ts'
import { groupBy } from '../../core/group-by.ts'
import { messageOf } from '../../core/result.ts'
import { itemsThatFit, MAX_ITEM_LENGTH } from '../../core/review/send-back.ts'
import type { Host } from '../../hosts/host.ts'
import { HOSTS } from '../../hosts/registry.ts'
import { instructionFolders, readInstructionText } from '../../store/instruction-files.ts'
import type { App } from '../app.ts'
import { checklistReadBy } from './host-checklist.ts'
import { instructionPaths, readProjectChecklist } from './project-checklist.ts'

/** What a send-back does to an item that is too long, or for which the whole list leaves no room. */
export type Cut = 'shortened' | 'left-out'

export type HostChecklist = {
  /** The titles of the hosts that all get this. */
  hosts: string[]
  /** The instruction file that the host reads it from at the start, or else the text that the hook gives. */
  atStart: { file?: string; text?: string }
  /** False while the review is off, and for a host whose turns cannot be read. */
  isReviewed: boolean
  /** What a send-back takes its items from. Absent for the built-in list. */
  own?: { path: string; items: (ChecklistItem & { cut?: Cut })[] }
}

export function checklistsByHost(app: App, folder: string): HostChecklist[] {
  const all = HOSTS.map((host) => ({ title: host.title, gets: checklistOf(app, host, folder) }))
  const alike = groupBy(all, ({ gets }) => JSON.stringify(gets))
  return [...alike.values()].flatMap((group) =>
    group[0] ? { hosts: group.map(({ title }) => title), ...group[0].gets } : [],
  )
}

function checklistOf({ settings }: App, host: Host, folder: string): Omit<HostChecklist, 'hosts'> {
  const { mode } = settings.review
  const file = checklistReadBy(host, folder)
  const own = readProjectChecklist(folder, host)
  // Only `always` sends the whole list. `evidence` sends the few items that bear on the findings.
  const fitting = own && mode === 'always' ? itemsThatFit(own.items) : undefined
  function cutOf(item: ChecklistItem): Cut | undefined {
    if (fitting && !fitting.includes(item)) return 'left-out'
    return item.text.length > MAX_ITEM_LENGTH ? 'shortened' : undefined
  }
  return {
    atStart: { file, text: file || mode === 'off' ? undefined : SHORT_CHECKLIST },
    isReviewed: mode !== 'off' && host.transcript !== undefined,
    own: own && { path: own.path, items: own.items.map((item) => ({ ...item, cut: cutOf(item) })) },
  }
}

/** For each instruction file that the hooks pass over, a sentence that names it and says why. */
export function brokenChecklists(folder: string): string[] {
  const paths = instructionFolders(folder).flatMap((each) =>
    HOSTS.flatMap((host) => instructionPaths(each, host)),
  )
  return [...new Set(paths)].flatMap((path) => {
    try {
      const found = findBlock(readInstructionText(path) ?? '')
      return found.ok ? [] : `${path}, ${found.reason}`
    } catch (cause) {
      return messageOf(cause)
    }
  })
}
