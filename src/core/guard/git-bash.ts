import { isInside, isWindowsPath, joinPath, resolvePath } from '../shell/paths.ts'
import type { Surroundings } from './surroundings.ts'

/** A POSIX shell on Windows has the user's temporary folder as `/tmp`, and the drives as `/c` and so on. */
export function asGitBashSees(around: Surroundings): Surroundings {
  const { project, disk, variables } = around
  if (!isWindowsPath(project)) return around
  const temp = resolvePath(project, variables.TMPDIR ?? '/tmp')
  const onWindows = (path: string): string =>
    isInside(path, '/tmp') ? temp + path.slice('/tmp'.length) : joinPath(project, path)
  return {
    ...around,
    disk: {
      kind: (path) => disk.kind(onWindows(path)),
      realPath: (path) => disk.realPath(onWindows(path)),
      list: (folder) => disk.list(onWindows(folder)),
      readText: (path) => disk.readText(onWindows(path)),
    },
  }
}
