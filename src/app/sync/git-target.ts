import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '../../core/result.ts'
import { runGit } from '../../process/unattended-git.ts'
import { dataFile } from '../../store/data-files.ts'
import { removeTree } from '../../store/files.ts'
import { readUserBytes } from '../../store/user-file.ts'
import type { App } from '../app.ts'
import {
  MACHINE_ID,
  MAX_SNAPSHOT_MEBIBYTES,
  type Snapshots,
  SYNC_NAME,
  withoutCredentials,
} from './target.ts'

const FILE = 'snapshot.jsonl'
const BRANCHES = `refs/heads/${SYNC_NAME}/`
const IDENTITY = ['-c', 'user.name=otw', '-c', 'user.email=otw@localhost']

/**
 * A branch for each machine, holding one commit without a parent, so that no history keeps forgotten
 * words. For the same reason the repository on this side lasts for one sync only. Hold the sync lock.
 */
export function openGitTarget({ dataDir, env }: App, address: string): Snapshots {
  const folder = dataFile(dataDir, 'sync-git')
  let isOpen = false

  async function git(args: string[], input?: string): Promise<string> {
    try {
      if (!isOpen) {
        removeTree(folder)
        mkdirSync(folder, { recursive: true, mode: 0o700 })
        await runGit(['init', '--quiet', '--bare', '--template=', '.'], { cwd: folder, env })
        isOpen = true
      }
      return await runGit(['--git-dir=.', ...args], { cwd: folder, env, input })
    } catch (cause) {
      throw new Error(withoutCredentials(`git failed on ${address}: ${messageOf(cause)}`))
    }
  }

  async function list(): Promise<Map<string, string>> {
    const lines = (await git(['ls-remote', address, `${BRANCHES}*`])).split('\n')
    return new Map(
      lines.flatMap((line) => {
        const [commit = '', machine = ''] = line.split(`\t${BRANCHES}`)
        return MACHINE_ID.test(machine) ? [[machine, commit]] : []
      }),
    )
  }

  return {
    prepare: async () => void (await list()),
    list,
    async read(machine) {
      await git(['fetch', '--quiet', '--no-tags', address, BRANCHES + machine])
      // Through a file, since a snapshot can be larger than what we take from a pipe.
      const name = await git(['unpack-file', `FETCH_HEAD:${FILE}`])
      return readUserBytes(join(folder, name), MAX_SNAPSHOT_MEBIBYTES) ?? Buffer.alloc(0)
    },
    async write(machine, text) {
      const blob = await git(['hash-object', '-w', '--stdin'], text)
      const tree = await git(['mktree'], `100644 blob ${blob}\t${FILE}\n`)
      const commit = await git([...IDENTITY, 'commit-tree', '-m', 'Snapshot', tree])
      await git(['push', '--quiet', address, `+${commit}:${BRANCHES}${machine}`])
      return commit
    },
    remove: async (machine) => void (await git(['push', '--quiet', address, `:${BRANCHES}${machine}`])),
    placeOf: (machine) => `branch ${SYNC_NAME}/${machine}`,
    strays: () => [],
    close: () => removeTree(folder),
  }
}
