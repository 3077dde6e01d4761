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

/**
 * All that the guard may ask of git. `paths` are pathspecs as seen from `folder`, and the paths that come back
 * are absolute. Undefined stands for any failure, running out of time included. None of these throws.
 */
export type Git = {
  /** Undefined too if one of the paths matches no tracked file. */
  changes(folder: string, paths: string[]): GitChanges | undefined
  /** A folder with no tracked file in it comes as one path. */
  untracked(folder: string, paths: string[], ignoredToo: boolean): string[] | undefined
  /** The files that a commit has and the index does not. */
  onlyIn(folder: string, commit: string, paths: string[]): string[] | undefined
  /** The id of the commit that a branch, a tag or any other revision stands for. */
  commitOf(folder: string, revision: string): string | undefined
  /** How many commits HEAD has that `commit` has not. */
  commitsSince(folder: string, commit: string): number | undefined
  /** The full names of the branches, remote branches and tags that hold all of `ref`, itself included. */
  refsHolding(folder: string, ref: string): string[] | undefined
}

export type GitChanges = {
  staged: string[]
  unstaged: string[]
  /** Marked `assume-unchanged` or `skip-worktree`, so that git would not report an edit. */
  unwatched: string[]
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
  /** The commands that start the coding agents, with which a plugin can be removed. */
  hostCommands: readonly string[]
  disk: Disk
  /** Absent away from the machine, and until a call is about to be denied. */
  git?: Git
}
