import type { Markup } from '../../core/conversation/authorship.ts'

const SKILL_OPENING = 'The user explicitly invoked the "'
const BEFORE_ARGUMENTS = '\nARGUMENTS: '

export const copilotMarkup: Markup = { machineOpenings: [] }

/** The line that was typed, if `prompt` is what a skill has expanded to. */
export function typedSkill(prompt: string): string | undefined {
  if (!prompt.startsWith(SKILL_OPENING)) return undefined
  const name = prompt.slice(SKILL_OPENING.length, prompt.indexOf('"', SKILL_OPENING.length))
  const start = prompt.indexOf(BEFORE_ARGUMENTS)
  const end = prompt.lastIndexOf('\n</skill-context>')
  return start < 0 || end < start ? name : `${name} ${prompt.slice(start + BEFORE_ARGUMENTS.length, end)}`
}
