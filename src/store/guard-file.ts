import { type UserRule, userRuleProblem } from '../core/guard/user-rule.ts'
import { asList, asTexts, type Fields } from '../core/json.ts'
import { dataFile } from './data-files.ts'
import { readUserJson } from './user-json.ts'
import { replaceFile } from './write-file.ts'

/**
 * What otw adds to the `guard` settings and cannot write into `config.json`, since version 0.4 may share
 * the folder and switches itself off over a rule on content, or over an id that is not built in.
 */
export type GuardAdditions = { rules: UserRule[]; disable: string[] }

const MAX_MEBIBYTES = 1

const guardFile = (dataDir: string): string => dataFile(dataDir, 'guard.json')

const readFile = (dataDir: string): Fields =>
  readUserJson(guardFile(dataDir), ['rules', 'disable'], MAX_MEBIBYTES)

/** Throws, naming the file, if it is damaged. */
export function readGuardAdditions(dataDir: string): GuardAdditions {
  const { rules, disable } = readFile(dataDir)
  for (const [index, rule] of asList(rules).entries()) {
    const problem = userRuleProblem(rule)
    if (problem) throw new Error(`${guardFile(dataDir)}: rule ${index + 1} ${problem}`)
  }
  return { rules: asList(rules) as UserRule[], disable: asTexts(disable) }
}

/** Hold the store lock. */
export function changeGuardAdditions(
  dataDir: string,
  change: (additions: GuardAdditions) => Partial<GuardAdditions>,
): void {
  const before = readGuardAdditions(dataDir)
  const after = { ...before, ...change(before) }
  if (JSON.stringify(after) === JSON.stringify(before)) return
  const text = JSON.stringify({ ...readFile(dataDir), ...after }, null, 2)
  replaceFile(guardFile(dataDir), `${text}\n`, { flush: true })
}
