import { isFields } from '../json.ts'

/** Any one of several, where a list is given. */
type Choices = string | string[]

/** An entry of `guard.rules`. It matches on exactly one of `program`, `path`, `commitMessage` and `content`. */
export type UserRule = {
  id?: string
  message?: string
  program?: Choices
  /** The words after the program, such as `install` or `run dev`. */
  subcommand?: Choices
  flags?: Choices
  /** A glob, read as a line of `.gitignore` is. With `content`, the files in which the rule holds. */
  path?: Choices
  /** Text that a commit message must not hold, in any letter case. */
  commitMessage?: Choices
  /** Literal text that an edit may not add. */
  content?: Choices
  /** Globs of files in which `content` is allowed, and longer texts in which it is. */
  except?: Choices
  /** The one project in which the rule applies. */
  folder?: string
  /** The ids of the corrections that a denial quotes. */
  corrections?: string[]
}

const MATCHERS = ['program', 'path', 'commitMessage', 'content']
const LISTS = [...MATCHERS, 'subcommand', 'flags', 'except', 'corrections']
const TEXTS = ['id', 'message', 'folder']
const MAX_CHOICES = 100
const MAX_LENGTH = 1000

const isText = (value: unknown): boolean =>
  typeof value === 'string' && value.trim() !== '' && value.length <= MAX_LENGTH

/** What is wrong with an entry of `guard.rules`, or undefined if it is a valid rule. */
export function userRuleProblem(rule: unknown): string | undefined {
  if (!isFields(rule)) return 'must be an object, such as {"program": "npm", "message": "Use pnpm."}'
  for (const [key, value] of Object.entries(rule)) {
    const problem = value === undefined ? undefined : fieldProblem(key, value)
    if (problem) return problem
  }
  if (MATCHERS.filter((key) => rule[key] && !(key === 'path' && rule.content)).length !== 1)
    return `must have exactly one of ${MATCHERS.join(', ')}`
  if ((rule.subcommand || rule.flags) && !rule.program) return 'needs a program for its subcommand or flags'
  if (rule.except && !rule.content) return 'needs content for its except'
  return undefined
}

function fieldProblem(key: string, value: unknown): string | undefined {
  const items = LISTS.includes(key) && Array.isArray(value) ? value : [value]
  const all = (pattern: RegExp): boolean => items.every((item) => pattern.test(item))
  if (!LISTS.includes(key) && !TEXTS.includes(key)) {
    return `has the unknown key ${JSON.stringify(key)}; use ${[...LISTS, ...TEXTS].join(', ')}`
  }
  if (key === 'corrections' && !Array.isArray(value)) return 'needs a list of ids for corrections'
  if (!items.every(isText)) return `needs text of 1 to ${MAX_LENGTH} characters for ${key}`
  if (items.length > MAX_CHOICES || (items.length === 0 && key !== 'corrections')) {
    return `needs 1 to ${MAX_CHOICES} values for ${key}`
  }
  if (key === 'id' && !all(/^[\w.-]{1,60}$/)) return 'needs an id of up to 60 letters, digits and dashes'
  if (key === 'program' && !all(/^\S+$/))
    return 'needs one word for program; put the rest in subcommand or flags'
  if (key === 'flags' && !all(/^-\S+$/)) return 'needs flags such as "-f" or "--force"'
  if (key === 'folder' && !all(/^(?:~$|~?[\\/]|[a-z]:[\\/])/i))
    return 'needs an absolute folder, or one that starts with ~'
  return undefined
}
