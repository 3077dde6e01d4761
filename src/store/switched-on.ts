import { join } from 'node:path'
import { asFields, asList, asTexts } from '../core/json.ts'
import { readFields } from './files.ts'

export const improvementsFile = (home: string): string => join(home, 'improvements.json')

/** The corrections for which a built-in rule was switched on. A denial reads them without the validator. */
export function correctionsBehind(home: string, ruleId: string): string[] {
  return asList(readFields(improvementsFile(home))?.switchedOn)
    .map(asFields)
    .flatMap(({ remedy, corrections }) => (asFields(remedy).id === ruleId ? asTexts(corrections) : []))
}
