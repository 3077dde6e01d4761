/** Stands for the part of a word that only running the command would tell, such as an unset `$DIR`. */
export const UNKNOWN = '\uFFFD'

/** One program that a command line would run. Its words are expanded, except for globs. */
export type SimpleCommand = {
  /** The program as a bare name, then its arguments. Empty for a line that only redirects. */
  words: string[]
  /** What it runs through, outermost first and each with its own words: `sudo`, `npx`, `bash -c`, `find`. */
  wrappers: string[][]
  /** Absolute, with forward slashes. Starts with UNKNOWN after a `cd` that cannot be followed. */
  folder: string
  /** Variables that the command line sets for it. */
  env: Record<string, string>
  /** Its standard input, as far as the command line tells. */
  input?: string
  /** The files that its output is redirected to, as written. */
  redirects: string[]
  /** The file behind `<`, its own or that of a group around it. Resolved. */
  inputFile?: string
  /** The file behind `>` or `>>`, its own or that of a group around it. Resolved. */
  outputFile?: { path: string; append: boolean }
  /** The index in `Script.commands` at which its pipeline starts, if earlier commands are piped into it. */
  pipedFrom?: number
  /** The latest command that must have succeeded for this one to run, as before `&&`. */
  after?: SimpleCommand
  /** It stands after `&&` or `||`, and so may not run at all. */
  conditional?: boolean
  /** The piece of the command line that starts it, as written. */
  source?: string
  /** Its output goes to another command, which hides its exit status. */
  piped: boolean
  /** A failure is handled by what follows `||`. */
  excused: boolean
  background: boolean
}

export type Script = {
  /** In the order in which they would start. Both sides of a condition count, and loops are unrolled. */
  commands: SimpleCommand[]
  /** The text of the files that the command line itself writes, by absolute path. */
  written: ReadonlyMap<string, string>
  /** False if some of it did not parse or was past a limit, so that `commands` may lack some. */
  complete: boolean
}

export type ShellStart = {
  folder: string
  /** What is known of the environment, such as HOME and TMPDIR. Any other variable is UNKNOWN. */
  variables?: Readonly<Record<string, string | undefined>>
}

export function isKnown(word: string): boolean {
  return !word.includes(UNKNOWN)
}

/** `/usr/bin/git`, `git.exe` and `git@2` are all `git`. */
export function programName(word: string): string {
  const name = word.slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1)
  if (!name.includes('.') && !name.includes('@')) return name
  return name.replace(/\.(?:exe|cmd|bat)$/i, '').replace(/(?<=.)@[^@]*$/, '')
}

/** Any text as one word of a POSIX command line. */
export function singleQuoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`
}

/** Tables of names are written as one string, to keep them short. */
function names(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/))
}

/** As `names`, for a table that most calls never reach: it is built on first use. */
export function lazyNames(list: string): Pick<ReadonlySet<string>, 'has'> {
  let table: ReadonlySet<string> | undefined
  return {
    has(name) {
      table ??= names(list)
      return table.has(name)
    },
  }
}
