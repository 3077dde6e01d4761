import { join } from 'node:path'
import { executableOf } from '../../process/running-executable.ts'
import { inEditorExtensions } from '../common/folders.ts'
import type { Machine } from '../host.ts'

/** The editor extension and the desktop app drive Claude Code as a script would, for a person who types. */
export function isGraphical(entryPoint: unknown): boolean {
  return typeof entryPoint === 'string' && /^claude-(?:vscode|desktop)/.test(entryPoint)
}

export function findExecutables({ env, userHome }: Machine, inHook: boolean): string[] {
  const pid = Number(env.CLAUDE_PID ?? (env.CLAUDECODE && process.ppid))
  const running = inHook && pid > 0 ? executableOf(pid) : undefined
  return [
    env.CLAUDE_CODE_EXECPATH ?? [],
    // The native installer names each file after its version.
    running && /[\\/]claude(?:\.exe|[\\/]versions[\\/][^\\/]+)?$/i.test(running) ? running : [],
    inEditorExtensions(userHome, 'anthropic.claude-code').map((folder) =>
      join(folder, 'resources', 'native-binary', 'claude'),
    ),
    join(userHome, '.local', 'bin', 'claude'),
  ].flat()
}
