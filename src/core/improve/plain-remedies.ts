import type { Correction } from '../corrections/correction.ts'
import { ownLines } from '../text/own-words.ts'
import type { Complaint, Pattern } from './complaint.ts'
import { finder } from './phrase-finder.ts'
import { contentRules } from './plain-content.ts'
import {
  BEFORE_DONE,
  BUILT_IN_SUBJECTS,
  FORBIDS_COMMAND,
  FORBIDS_EDITS,
  FORBIDS_PATH,
  GRUMBLES_AT,
  PASSES_OVER,
  PROGRAMS,
  QUALIFIED,
  REFUSAL,
  RIVALS,
  SUBCOMMANDS,
} from './plain-phrases.ts'
import { codeOf, type Enforceable, isEnforceable, readRemedy } from './remedy.ts'

const EDGE = '(?<![\\w./-])'
const COMMAND = `(\`[^\`]{1,80}\`|${EDGE}(?:${PROGRAMS.join('|')})(?: (?:${SUBCOMMANDS.join('|')}))?(?: --?[a-z][\\w-]*)?(?![\\w/-]|\\.\\w))`
const TOOL = `${EDGE}\`?(${RIVALS.flat().join('|')})(?![\\w/-]|\\.\\w)\`?`
const PATH = `${EDGE}\`?([\\w.*-]{0,60}(?:/[\\w.*/-]{0,80}|\\.[a-z]\\w{0,9})|[\\w.-]{1,60}(?=\`? ?(?:folder|director|폴더|디렉)))(?![\\w/])\`?`
const CHECK = `\`([^\`]{1,200})\`|${EDGE}((?:${PROGRAMS.join('|')}|make|just|go(?= test))(?: (?!before|first|and|then|again|every)[\\w:./-]+){0,4})`

const toolsNamed = finder(['X'], TOOL)
const toolsRefused = finder([...FORBIDS_COMMAND, ...PASSES_OVER], TOOL)
const toolsGrumbledAt = finder(GRUMBLES_AT, TOOL)
const commandsForbidden = finder(FORBIDS_COMMAND, COMMAND)
const pathsForbidden = finder(FORBIDS_PATH, PATH)
const editsForbidden = finder(FORBIDS_EDITS, '')
const checksNamed = finder(['X'], CHECK)

/** The rules and checks that a message spells out, in English or Korean. In doubt it finds nothing. */
export function plainRemedies(message: string): Enforceable[] {
  const sentences = unqualifiedSentences(message)
  const swaps = toolSwaps(sentences)
  const isSwapped = ({ program }: { program?: string }): boolean =>
    swaps.some((swap) => swap.program === program)
  const candidates = sentences.flatMap((sentence): object[] => {
    const builtIn = builtInRules(sentence.toLowerCase())
    const commands = builtIn.length > 0 ? [] : commandRules(sentence).filter((rule) => !isSwapped(rule))
    return [...builtIn, ...commands, ...pathRules(sentence), ...requiredChecks(sentence)]
  })
  return valid([...swaps, ...candidates, ...contentRules(sentences)])
}

/** The same for a correction. A ban on edits that names no path takes those that the judge tied it to. */
export function spelledOut({ quote, paths }: Correction): Enforceable[] {
  const remedies = plainRemedies(quote)
  const bansTiedFiles =
    remedies.length === 0 &&
    paths.length > 0 &&
    unqualifiedSentences(quote).flatMap(editsForbidden).length > 0
  return bansTiedFiles ? valid([{ kind: 'rule', path: paths }]) : remedies
}

/** The offline detector misses most durable corrections, so any that it has judged may be one. */
export const mayLast = ({ durable, judge }: Correction): boolean => durable || judge !== undefined

function unqualifiedSentences(message: string): string[] {
  return ownLines(message.normalize('NFC').replaceAll('’', "'"))
    .flatMap((line) => line.split(/(?<=[.!?;])\s+/))
    .filter((sentence) => !QUALIFIED.test(sentence.toLowerCase()))
}

function valid(candidates: readonly object[]): Enforceable[] {
  return candidates
    .map(readRemedy)
    .flatMap((remedy) => (remedy.ok && isEnforceable(remedy.value) ? remedy.value : []))
}

/** One pattern for each remedy that some of the complaints spell out. */
export function plainPatterns(complaints: readonly Complaint[]): Pattern[] {
  const patterns = new Map<string, Pattern>()
  for (const { id, correction } of complaints) {
    for (const remedy of spelledOut(correction)) {
      const code = codeOf(remedy, '/')
      const known = patterns.get(code)
      patterns.set(code, {
        from: [...new Set([...(known?.from ?? []), id])],
        remedy: { ...remedy, ...known?.remedy },
      })
    }
  }
  return [...patterns.values()]
}

/** "pnpm, not npm": of rivals named together, all but one are spoken against. */
function toolSwaps(sentences: readonly string[]): { kind: 'rule'; program: string; instead?: string }[] {
  const tools = (find: typeof toolsNamed): Set<string> =>
    new Set(sentences.flatMap((sentence) => find(sentence.toLowerCase())))
  const named = tools(toolsNamed)
  if (named.size < 2) return []
  // "I told you to use pnpm again" must not outweigh "not npm", so the clearer phrases are tried first.
  const verdicts = [tools(toolsRefused), tools(toolsGrumbledAt)]
  return RIVALS.flatMap((group) => {
    const present = group.filter((tool) => named.has(tool))
    const against = verdicts.find((verdict) => present.some((tool) => verdict.has(tool)))
    const [instead, ...others] = present.filter((tool) => !against?.has(tool))
    if (!instead || others.length > 0) return []
    return present.filter((tool) => tool !== instead).map((program) => ({ kind: 'rule', program, instead }))
  })
}

function commandRules(sentence: string): { kind: 'rule'; program?: string }[] {
  const isRun = /\b(?:run|running)\b|실행|돌리/i.test(sentence)
  return commandsForbidden(sentence).flatMap((command) => {
    const [first = '', ...rest] = command.trim().split(/\s+/)
    const known = PROGRAMS.find((name) => name === first.toLowerCase())
    // Backticks also hold code, as in "never use `any`".
    if (!known && !isRun) return []
    const flags = rest.filter((word) => word.startsWith('-'))
    const subcommand = rest.filter((word) => !word.startsWith('-')).join(' ')
    return { kind: 'rule', program: known ?? first, subcommand, flags }
  })
}

function pathRules(sentence: string): object[] {
  return pathsForbidden(sentence)
    .map((path) => path.replace(/^\.\/|\.+$/g, ''))
    .filter((path) => !/^(?:this|that|the|my|any|other|same)$/i.test(path))
    .map((path) => ({ kind: 'rule', path: /[./]/.test(path) ? path : `${path}/` }))
}

function builtInRules(sentence: string): object[] {
  const refused = sentence.split(/,| but /).filter((clause) => REFUSAL.test(clause.replaceAll('--no-', '')))
  return BUILT_IN_SUBJECTS.filter(([, subject]) => refused.some((clause) => subject.test(clause))).map(
    ([id]) => ({ kind: 'built-in', id }),
  )
}

function requiredChecks(sentence: string): object[] {
  const plain = sentence.toLowerCase()
  if (!BEFORE_DONE.test(plain) || REFUSAL.test(plain) || !/\brun\b|돌[려리]|실행/.test(plain)) return []
  return checksNamed(sentence).map((command) => ({
    kind: 'check',
    command: command.replace(/\.$/, ''),
  }))
}
