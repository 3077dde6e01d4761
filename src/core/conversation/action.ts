export type FileChange = {
  path: string
  effect: 'write' | 'delete'
  /** The text that is put in, where the host tells. It may repeat lines of `before`. */
  after?: string
  /** The text that `after` replaces. Absent when the whole file is written. */
  before?: string
}

export type ShellAction = {
  kind: 'shell'
  command: string
  dialect: 'posix' | 'powershell'
  /** The call may run in another folder than the one that the host has named. */
  cwdUnknown?: boolean
}

/** Paths are as the host gave them: absolute, or relative to the agent's working folder. */
export type EditAction = { kind: 'edit'; changes: FileChange[] }

export type SpawnAction = {
  kind: 'spawn'
  /** False for a fork, and for a named agent, whose definition may choose its own model. */
  generalPurpose: boolean
  model?: string
  /** What the subagent is asked to do, in a form that tells parallel calls apart. */
  task: string
  /** The few words that the host shows for it. */
  title?: string
}

/** A tool call in terms that no longer depend on the host. */
export type Action = ShellAction | EditAction | SpawnAction

const PATCH_HEADING = /^[ \t]*\*\*\* (Add File|Update File|Delete File|Move to):(.+)$/gm

/** The files that a patch in the `apply_patch` format touches. A move deletes its source. */
export function changesInPatch(patch: string): FileChange[] {
  const changes: FileChange[] = []
  const headings = [...patch.matchAll(PATCH_HEADING)]
  for (const [position, { 1: verb, 2: named = '', index }] of headings.entries()) {
    const path = named.trim()
    const moved = verb === 'Move to' ? changes.pop() : undefined
    if (moved) changes.push({ path: moved.path, effect: 'delete' })
    const { before, after } = textsInDiff(patch.slice(index, headings[position + 1]?.index))
    if (verb === 'Delete File') changes.push({ path, effect: 'delete' })
    else changes.push({ path, effect: 'write', after, before: verb === 'Add File' ? undefined : before })
  }
  return changes
}

/** The removed and the added lines of a diff's hunks. */
export function textsInDiff(diff: string): { before: string; after: string } {
  const lines = diff.split(/\r?\n/)
  const marked = (sign: string): string =>
    lines.flatMap((line) => (line.startsWith(sign) ? line.slice(1) : [])).join('\n')
  return { before: marked('-'), after: marked('+') }
}
