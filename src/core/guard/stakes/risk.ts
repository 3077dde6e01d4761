/** What a call would lose, in terms that git can answer. `paths` are pathspecs, as seen from `folder`. */
export type Risk = FileRisk | GitRisk

export type FileRisk = {
  kind: 'file'
  /** Real and absolute. It may be a glob. */
  path: string
  /** The call only adds to the file, so it is enough that git tracks it. */
  onlyAdds?: boolean
}

export type GitRisk = { folder: string } & (
  | {
      kind: 'overwrite'
      paths: string[]
      /** The commit that the files come from. Without one they come from the index. */
      source?: string
      /** No `--` tells whether the first path is a commit, and git prefers the commit. */
      isAmbiguous?: boolean
      /** The current branch is moved to `source` as well. */
      movesBranch?: boolean
    }
  | { kind: 'clean'; paths: string[]; ignoredToo: boolean }
  | { kind: 'branches'; names: string[] }
)

/** `sentence` names what would be lost, and is absent when git says that nothing would. */
export type Stake = { sentence?: string }
