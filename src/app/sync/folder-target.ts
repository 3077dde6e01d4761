import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { listFolder, removeFile } from '../../store/files.ts'
import { readUserBytes } from '../../store/user-file.ts'
import { replaceFile } from '../../store/write-file.ts'
import { MACHINE_ID, MAX_SNAPSHOT_MEBIBYTES, type Snapshots, SYNC_NAME } from './target.ts'

export const checksumOf = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('hex')

/** A file for each machine, in a folder of our own. That folder tells a mounted disk from its empty mount point. */
export function openFolderTarget(address: string): Snapshots {
  const folder = join(address, SYNC_NAME)
  const fileOf = (machine: string): string => join(folder, `${machine}.jsonl`)
  const machineOf = (name: string): string | undefined =>
    name.endsWith('.jsonl') ? MACHINE_ID.exec(name.slice(0, -'.jsonl'.length))?.[0] : undefined

  function names(): string[] {
    if (existsSync(folder)) return listFolder(folder)
    throw new Error(
      `${folder} is not there; is its disk mounted? If it is gone for good, stop with sync --stop and name a target again`,
    )
  }

  function read(machine: string): Buffer {
    const bytes = readUserBytes(fileOf(machine), MAX_SNAPSHOT_MEBIBYTES)
    if (!bytes) throw new Error(`${fileOf(machine)} has gone`)
    return bytes
  }

  /** A sync service may keep a file's size and time, so only the content can tell. */
  function versionOf(machine: string): string {
    try {
      return checksumOf(read(machine))
    } catch {
      // Reading it again names the cause.
      return 'unreadable'
    }
  }

  /** What a killed write or a sync service's conflict has left of a machine's snapshot. */
  function removeCopies(machine: string): void {
    for (const name of names())
      if (name.startsWith(machine) && !machineOf(name)) removeFile(join(folder, name))
  }

  return {
    async prepare() {
      if (!existsSync(dirname(address)))
        throw new Error(`${dirname(address)} does not exist; is its disk mounted?`)
      if (statSync(address, { throwIfNoEntry: false })?.isDirectory() === false)
        throw new Error(`${address} is a file; give a git URL or a folder`)
      mkdirSync(folder, { recursive: true, mode: 0o700 })
    },
    list: async () =>
      new Map(
        names()
          .flatMap((name) => machineOf(name) ?? [])
          .map((machine) => [machine, versionOf(machine)]),
      ),
    read: async (machine) => read(machine),
    async write(machine, text) {
      removeCopies(machine)
      replaceFile(fileOf(machine), text, { flush: true })
      return checksumOf(text)
    },
    async remove(machine) {
      removeCopies(machine)
      removeFile(fileOf(machine))
    },
    placeOf: fileOf,
    strays: () =>
      listFolder(folder)
        .filter((name) => name.includes('.jsonl') && !machineOf(name) && !/^\.|\.tmp$/.test(name))
        .map((name) => join(folder, name)),
    close() {},
  }
}
