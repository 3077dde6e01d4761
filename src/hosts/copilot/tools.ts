import { type Action, changesInPatch } from '../../core/conversation/action.ts'
import { asFields, asText } from '../../core/json.ts'

/** A hook is told Claude Code's name of a tool, which is `Bash` for every shell. A transcript has its own. */
export function actionOfTool(name: unknown, input: unknown): Action | undefined {
  const fields = asFields(input)
  switch (asText(name)?.toLowerCase()) {
    case 'bash':
    case 'powershell': {
      const command = asText(fields.command)
      const isPowerShell = name === 'Bash' ? process.platform === 'win32' : name !== 'bash'
      return command === undefined
        ? undefined
        : { kind: 'shell', command, dialect: isPowerShell ? 'powershell' : 'posix' }
    }
    case 'write':
    case 'create':
    case 'edit':
    case 'apply_patch':
    case 'str_replace_editor': {
      const patch = asText(input) ?? asText(fields.input) ?? asText(fields.patch)
      if (patch) return { kind: 'edit', changes: changesInPatch(patch) }
      const path = asText(fields.path)
      if (path === undefined || fields.command === 'view') return undefined
      const after = fields.file_text ?? fields.new_str
      const texts = typeof after === 'string' ? { after, before: asText(fields.old_str) } : {}
      return { kind: 'edit', changes: [{ path, effect: 'write', ...texts }] }
    }
    case 'agent':
    case 'task':
      return {
        kind: 'spawn',
        generalPurpose: fields.agent_type === 'general-purpose',
        model: asText(fields.model),
        task: asText(fields.prompt) ?? '',
        title: asText(fields.description),
      }
    default:
      return undefined
  }
}
