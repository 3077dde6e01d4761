import { readArguments } from '../shell/arguments.ts'
import type { Script, SimpleCommand } from '../shell/command.ts'
import { resolvePath } from '../shell/paths.ts'
import { readGit } from '../shell/subcommand.ts'
import type { Disk } from './surroundings.ts'

export const COMMIT_OPTIONS =
  '-m --message -F --file --trailer -C -c -t --template --author --date --fixup --squash'

/** The message of a commit that the command makes, with its trailers and its `--author` as one more. Undefined if it makes none. */
export function commitMessageOf(command: SimpleCommand, { written }: Script, disk: Disk): string | undefined {
  const git = readGit(command)
  if (!git || !/^(?:commit|commit-tree|merge)$/.test(git.subcommand)) return undefined
  const { values } = readArguments(git.args, COMMIT_OPTIONS)
  const fromFiles = values('-F --file').map((file) => {
    if (file === '-' || file === '/dev/stdin') return command.input ?? ''
    const path = resolvePath(git.folder, file)
    return written.get(path) ?? disk.readText(path) ?? ''
  })
  const trailers = values('--trailer').map((trailer) => trailer.replace(/^([\w-]+)=/, '$1: '))
  const authors = values('--author').map((author) => `Authored-by: ${author}`)
  return [...values('-m --message'), ...fromFiles, ...trailers, ...authors].join('\n')
}
