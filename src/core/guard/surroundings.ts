/** All that the guard may ask of the file system. Paths are absolute, with forward slashes. None of these throws. */
export type Disk = {
  /** A link is not followed. `unknown` when the project is not on this disk, so that anything may exist. */
  kind(path: string): 'file' | 'folder' | 'link' | 'absent' | 'unknown'
  /** Follows the links in as much of the path as exists, and resolves `..`. */
  realPath(path: string): string
  list(folder: string): string[]
  /** Undefined unless it is a small text file. */
  readText(path: string): string | undefined
}

/** Where a call is made. Every folder is a real path with forward slashes. */
export type Surroundings = {
  project: string
  /** The top of the git work tree that holds the project, or the project itself. */
  workTree: string
  /** The folder that the agent has moved to. */
  cwd: string
  userHome: string
  dataFolder: string
  tempFolders: string[]
  /** The part of the environment that commands name paths with. */
  variables: Record<string, string | undefined>
  disk: Disk
}
