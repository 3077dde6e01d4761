import { join } from 'node:path'
import type { DoctorResult } from '../../core/diagnosis.ts'
import { checkHookSwitch } from '../common/settings-file.ts'

export function checkSettings(configDir: string, project: string): DoctorResult {
  const files = [
    join(project, '.claude', 'settings.local.json'),
    join(project, '.claude', 'settings.json'),
    join(configDir, 'settings.json'),
  ]
  return checkHookSwitch(files, 'disableAllHooks', true)
}
