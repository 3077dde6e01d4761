import { asFields, asList, asTexts } from '../core/json.ts'
import { dataFile } from './data-files.ts'
import { readFields } from './files.ts'

export const improvementsFile = (home: string): string => dataFile(home, 'improvements.json')

/** The corrections for which a built-in rule was switched on. A denial reads them without the validator. */
export function correctionsBehind(home: string, ruleId: string): string[] {
  return asList(readFields(improvementsFile(home))?.switchedOn)
    .map(asFields)
    .flatMap(({ remedy, corrections }) => (asFields(remedy).id === ruleId ? asTexts(corrections) : []))
}
