import { stringify } from 'smol-toml'
import { asText, parseFields } from '../../core/json.ts'
import { type Files, PLUGIN_MANIFEST } from '../installer.ts'
import { COMMAND_MARK } from './markup.ts'

/**
 * The plugin as an extension. One folder cannot serve as both: each host reads `hooks/hooks.json` in
 * its own format, and this one offers every skill to the model. So the skills become slash commands.
 */
export function extensionOf(plugin: Files): Files {
  const { name, version, description } = parseFields(String(plugin[PLUGIN_MANIFEST])) ?? {}
  const extension: Files = {
    'gemini-extension.json': `${JSON.stringify({ name, version, description }, null, 2)}\n`,
    'hooks/hooks.json': plugin['hooks/gemini.json'] ?? '',
  }
  for (const [path, content] of Object.entries(plugin)) {
    const skill = /^skills\/([\w-]+)\/SKILL\.md$/.exec(path)?.[1]
    if (skill) extension[`commands/${skill}.toml`] = commandOf(String(content))
    else if (path === PLUGIN_MANIFEST || !/^(?:\.|hooks\/|skills\/)/.test(path)) extension[path] = content
  }
  return extension
}

/** With no placeholder in the text, the host adds the typed line to it. */
function commandOf(skill: string): string {
  const [, header = '', body = ''] = /^---\r?\n(.*?)\n---\r?\n(.*)$/s.exec(skill) ?? []
  const description = asText(/^description: (.*)$/m.exec(header)?.[1]?.trim())
  // The model is not told where a command's file is.
  const text = body.replace(/; without `otw` on the PATH, it is\s[^,]*, relative to this file's folder/, '')
  return stringify({ description, prompt: `${COMMAND_MARK}\n${text.trim()}` })
}
