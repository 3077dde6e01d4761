import type { Action } from '../../core/conversation/action.ts'
import { asText, type Fields } from '../../core/json.ts'

const GENERAL_PURPOSE = [undefined, 'general-purpose', 'claude']

/** Hooks and transcripts name tools and their input in the same way. */
export function actionOfTool(name: unknown, input: Fields): Action | undefined {
  switch (name) {
    case 'Bash':
    case 'Monitor':
    case 'PowerShell': {
      const command = asText(input.command)
      const dialect = name === 'PowerShell' ? 'powershell' : 'posix'
      return command === undefined ? undefined : { kind: 'shell', command, dialect }
    }
    case 'Edit':
    case 'MultiEdit':
    case 'Write':
    case 'NotebookEdit': {
      const path = asText(input.file_path) ?? asText(input.notebook_path)
      return path === undefined ? undefined : { kind: 'edit', changes: [{ path, effect: 'write' }] }
    }
    case 'Agent':
    case 'Task':
      return {
        kind: 'spawn',
        generalPurpose: GENERAL_PURPOSE.includes(asText(input.subagent_type)),
        model: asText(input.model),
        task: asText(input.prompt) ?? asText(input.description) ?? '',
        title: asText(input.description),
      }
    default:
      return undefined
  }
}
