import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { asText, asTexts, parseFields } from '../../core/json.ts'
import type { Env } from '../../process/run-command.ts'
import type { Attribution, HookCall, Machine, Prompt } from '../host.ts'
import { configDir } from './config.ts'
import { typedSkill } from './markup.ts'

/** Only the terminal sets the first variable. A run that its agent starts inherits it, and has the second too. */
export function attributeSession({
  COPILOT_LOADER_PID: terminal,
  COPILOT_AGENT_SESSION_ID: parent,
}: Env): Attribution {
  if (parent) return { sender: 'headless', because: 'an agent started it' }
  return terminal ? { sender: 'person' } : { sender: 'headless', because: 'it was not typed in the terminal' }
}

/** A person's prompt is given as it was typed, without what the host has expanded it to. */
export function readPrompt(call: HookCall): Prompt {
  const prompt = asText(call.payload.prompt) ?? ''
  const session = attributeSession(call.env)
  const skill = typedSkill(prompt)
  const history = session.sender === 'person' ? readInputHistory(call) : undefined
  if (!history) return { kind: 'prompt', text: skill ?? prompt, ...session }
  const typed = skill ? typedLineOf(skill, history) : sourceOf(prompt.trim(), history)
  return typed === undefined
    ? { kind: 'prompt', text: prompt, sender: 'machine', because: 'the host or a hook sent it' }
    : { kind: 'prompt', text: typed, ...session }
}

/** A skill that places its arguments itself does not repeat them at the end. */
function typedLineOf(skill: string, [latest = '']: readonly string[]): string {
  return !skill.includes(' ') && latest.startsWith(`${skill} `) ? latest : skill
}

/** Schedules, other hooks and built-in commands send prompts too, and nothing in the payload tells them apart. */
function sourceOf(prompt: string, history: readonly string[]): string | undefined {
  if (history.includes(prompt)) return prompt
  const [latest = ''] = history
  // Not a plugin's skill, whose name has a colon: one of ours must never run a second time.
  const argument = /^\/[\w-]+\s+(.+)$/s.exec(latest)?.[1]
  if (argument) return prompt.includes(argument) ? latest : undefined
  return latest !== '' && prompt.startsWith('[[PLAN]]') && prompt.endsWith(latest) ? latest : undefined
}

/** What the terminal offers on the up arrow, the newest first. It is written before the hook runs. */
function readInputHistory(machine: Machine): string[] | undefined {
  try {
    const file = join(configDir(machine), 'command-history-state.json')
    const history = parseFields(readFileSync(file, 'utf8'))?.commandHistory
    return Array.isArray(history) ? asTexts(history).map((line) => line.trim()) : undefined
  } catch {
    return undefined
  }
}
