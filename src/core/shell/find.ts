import { readArguments } from './arguments.ts'
import { lazyNames } from './command.ts'

export type Find = {
  /** Globs that cover what it prints. */
  found: string[]
  /** What its actions run, with those globs in place of `{}`. */
  runs: string[][]
}

const EXECUTES = lazyNames('-exec -execdir -ok -okdir')
const MAX_ARGUMENTS = 300
const MAX_PATTERNS = 50

/** Reads a call of `find` or `fd`. */
export function readFind([program, ...args]: readonly string[]): Find {
  if (args.length > MAX_ARGUMENTS) throw new RangeError('Too long')
  return program === 'fd' ? readFd(args) : readExpression(args)
}

function readExpression(args: string[]): Find {
  const start = args.findIndex((word) => !/^-[HLPEx]$/.test(word))
  const end = args.findIndex((word, index) => index >= start && /^[-(!]/.test(word))
  const roots = args.slice(start, end < 0 ? undefined : end)
  const rest = end < 0 ? [] : args.slice(end)
  const runs: string[][] = []
  // Only the tests to the left of an action narrow it, and each `-o` starts again from its group's start.
  const groups = [{ before: ['*'], alternatives: [] as string[] }]
  let patterns = ['*']
  let negated = false

  const matched = (): string[] =>
    (roots.length > 0 ? roots : ['.']).flatMap((root) => patterns.map((pattern) => `${root}/**/${pattern}`))
  const closeGroup = (): void => {
    const all = [...new Set([...(groups.pop()?.alternatives ?? []), ...patterns])]
    patterns = all.length > MAX_PATTERNS ? ['*'] : all
  }

  for (let index = 0; index < rest.length; index++) {
    const word = rest[index] ?? ''
    const group = groups.at(-1)
    if (word === '(') groups.push({ before: patterns, alternatives: negated ? [...patterns] : [] })
    else if (word === ')' && groups.length > 1) closeGroup()
    else if ((word === '-o' || word === '-or') && group) {
      group.alternatives.push(...patterns)
      patterns = group.before
    } else if (/^-i?(?:name|path|wholename)$/.test(word)) {
      const pattern = (rest[++index] ?? '*').replace(/^(?:\.|\*+)\//, '')
      if (!negated) patterns = [...new Set(patterns.map((earlier) => matchingBoth(earlier, pattern)))]
    } else if (word === '-empty' && !negated) patterns = []
    else if (word === '-prune' && rest[index + 1] === '-o') patterns = []
    else if (word === '-delete') runs.push(['rm', '-r', '--', ...matched()])
    else if (EXECUTES.has(word)) {
      const stop = rest.findIndex((next, at) => at > index && (next === ';' || next === '+'))
      runs.push(fillIn(rest.slice(index + 1, stop < 0 ? undefined : stop), '{}', matched()))
      index = stop < 0 ? rest.length : stop
    }
    negated = word === '!' || word === '-not'
  }
  while (groups.length > 0) closeGroup()
  return { found: matched(), runs }
}

/** A glob that covers whatever passes two tests, of which one may name a folder and the other a file. */
function matchingBoth(earlier: string, later: string): string {
  if (earlier === '*') return later
  if (earlier.endsWith('/*')) return `${earlier}*/${later}`
  return later.endsWith('/*') ? `${later}*/${earlier}` : earlier
}

function readFd(args: string[]): Find {
  const at = args.findIndex((word) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(word))
  const { operands, values } = readArguments(
    at < 0 ? args : args.slice(0, at),
    '-e --extension -t --type -d --max-depth -E --exclude',
  )
  const [search = '', ...roots] = operands
  const extensions = values('-e --extension').map((extension) => `*.${extension}`)
  const patterns = extensions.length > 0 ? extensions : [search.replace(/[\\^$]/g, '').replace(/^\.?$/, '*')]
  const found = (roots.length > 0 ? roots : ['.']).flatMap((root) =>
    patterns.map((pattern) => `${root}/**/${pattern}`),
  )
  const command = args.slice(at + 1)
  return {
    found,
    runs: at < 0 ? [] : [fillIn(command.includes('{}') ? command : [...command, '{}'], '{}', found)],
  }
}

/** Puts `items` where `mark` stands: as words of their own, or side by side within a script. */
export function fillIn(words: readonly string[], mark: string, items: readonly string[]): string[] {
  return words.flatMap((word) => {
    if (!word.includes(mark)) return [word]
    const pieces = word.split(mark)
    return /\s/.test(word) ? [pieces.join(items.join(' '))] : items.map((item) => pieces.join(item))
  })
}
