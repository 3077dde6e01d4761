import { resolvePath } from '../shell/paths.ts'
import type { Surroundings } from './surroundings.ts'

/** For judging a call away from its machine: in old transcripts, in a browser, in tests. */
export function imaginedSurroundings(folder: string, home?: string): Surroundings {
  const project = resolvePath('/', folder)
  const userHome = home ?? /^(?:[A-Z]:)?\/(?:home|Users)\/[^/]+/.exec(project)?.[0] ?? '/root'
  return {
    project,
    workTree: project,
    cwd: project,
    userHome,
    dataFolder: `${userHome}/.otw`,
    tempFolders: ['/tmp', '/private/tmp', '/var/tmp', '/var/folders', '/private/var/folders'],
    variables: { HOME: userHome },
    hostCommands: [],
    disk: {
      kind: () => 'unknown',
      realPath: (path) => resolvePath('/', path),
      list: () => [],
      readText: () => undefined,
    },
  }
}
