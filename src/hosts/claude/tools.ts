import type { Action, FileChange } from '../../core/conversation/action.ts'
import { asFields, asList, asText, type Fields } from '../../core/json.ts'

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
      return path === undefined
        ? undefined
        : { kind: 'edit', changes: [{ path, effect: 'write', ...textsOf(input) }] }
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

function textsOf(input: Fields): Pick<FileChange, 'before' | 'after'> {
  const whole = input.content ?? input.new_source
  if (typeof whole === 'string') return { after: whole }
  const edits = asList(input.edits ?? [input]).map(asFields)
  if (!edits.some((edit) => typeof edit.new_string === 'string')) return {}
  const joined = (field: string): string => edits.map((edit) => asText(edit[field]) ?? '').join('\n')
  return { before: joined('old_string'), after: joined('new_string') }
}
