import type { Action } from '../../core/conversation/action.ts'
import { asText, type Fields } from '../../core/json.ts'

const DIALECT = process.platform === 'win32' ? 'powershell' : 'posix'

/** Hooks and transcripts name tools and their input in the same way. */
export function actionOfTool(name: unknown, input: Fields): Action | undefined {
  switch (name) {
    case 'run_shell_command': {
      const command = asText(input.command)
      return command === undefined ? undefined : { kind: 'shell', command, dialect: DIALECT }
    }
    case 'write_file':
    case 'replace': {
      const path = asText(input.file_path)
      const after = input.content ?? input.new_string
      const texts = typeof after === 'string' ? { after, before: asText(input.old_string) } : {}
      return path === undefined ? undefined : { kind: 'edit', changes: [{ path, effect: 'write', ...texts }] }
    }
    case 'invoke_agent':
      return {
        kind: 'spawn',
        generalPurpose: input.agent_name === 'generalist',
        task: asText(input.prompt) ?? '',
      }
    default:
      return undefined
  }
}
