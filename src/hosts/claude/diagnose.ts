import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type DoctorResult, failure, fine } from '../../core/diagnosis.ts'
import { parseFields } from '../../core/json.ts'

export function checkSettings(configDir: string, project: string): DoctorResult {
  const file = fileDisablingHooks(configDir, project)
  return file
    ? failure('every hook is switched off', `Remove "disableAllHooks" from ${file}`)
    : fine('hooks are allowed')
}

/** The settings file that turns every hook off in this project, if one does. The most specific file decides. */
function fileDisablingHooks(claudeHome: string, project: string): string | undefined {
  const files = [
    join(project, '.claude', 'settings.local.json'),
    join(project, '.claude', 'settings.json'),
    join(claudeHome, 'settings.json'),
  ]
  const deciding = files.find((file) => switchIn(file) !== undefined)
  return deciding && switchIn(deciding) === true ? deciding : undefined
}

function switchIn(file: string): unknown {
  try {
    return parseFields(readFileSync(file, 'utf8').trim())?.disableAllHooks
  } catch {
    return undefined
  }
}
