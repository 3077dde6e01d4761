export type FileChange = { path: string; effect: 'write' | 'delete' }

export type ShellAction = { kind: 'shell'; command: string; dialect: 'posix' | 'powershell' }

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

/** The files that a patch in the `apply_patch` format touches. A move deletes its source. */
export function changesInPatch(patch: string): FileChange[] {
  const changes: FileChange[] = []
  for (const [, verb, path = ''] of patch.matchAll(
    /^[ \t]*\*\*\* (Add File|Update File|Delete File|Move to):(.+)$/gm,
  )) {
    const moved = verb === 'Move to' ? changes.at(-1) : undefined
    if (moved) moved.effect = 'delete'
    changes.push({ path: path.trim(), effect: verb === 'Delete File' ? 'delete' : 'write' })
  }
  return changes
}
