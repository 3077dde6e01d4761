import { readFileSync } from 'node:fs'
import { parse } from 'jsonc-parser'
import { type DoctorResult, failure, fine } from '../../core/diagnosis.ts'
import { asFields, type Fields } from '../../core/json.ts'

/** A host's JSON file, which may have comments. Empty if it cannot be read. */
export function readSettings(file: string): Fields {
  try {
    return asFields(parse(readFileSync(file, 'utf8').trim()))
  } catch {
    return {}
  }
}

/** Whether `setting` has the value that turns every hook `off`. The first of `files` that has it decides. */
export function checkHookSwitch(files: readonly string[], setting: string, off: boolean): DoctorResult {
  const valueIn = (file: string): unknown =>
    setting.split('.').reduce<unknown>((value, key) => asFields(value)[key], readSettings(file))
  const deciding = files.find((file) => valueIn(file) !== undefined)
  return deciding && valueIn(deciding) === off
    ? failure('every hook is switched off', `Remove "${setting}" from ${deciding}`)
    : fine('hooks are allowed')
}
