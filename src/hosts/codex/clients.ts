import { basename, join } from 'node:path'
import { executableOf, parentOf } from '../../process/running-executable.ts'
import { inEditorExtensions, namesIn } from '../common/folders.ts'
import type { Machine } from '../host.ts'

export function findExecutables({ env, userHome }: Machine, inHook: boolean): string[] {
  // Codex runs a hook through a shell, so it is our parent if the shell used `exec`, or else our grandparent.
  const pids = inHook && env.PLUGIN_ROOT ? [process.ppid, parentOf(process.ppid)] : []
  const running = pids
    .flatMap((pid) => executableOf(pid) ?? [])
    .filter((file) => /^codex(?:$|[.-])/.test(basename(file)))
  const bundled = inEditorExtensions(userHome, 'openai.chatgpt').flatMap((folder) =>
    namesIn(join(folder, 'bin')).map((platform) => join(folder, 'bin', platform, 'codex')),
  )
  return [...running, ...bundled]
}
