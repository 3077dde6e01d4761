import { readFileSync } from 'node:fs'
import type { Action } from '../../src/core/conversation/action.ts'
import { imaginedSurroundings } from '../../src/core/guard/imagined.ts'
import { type Denial, policyOf } from '../../src/core/guard/policy.ts'
import { denialOf } from '../../src/core/guard/would-deny.ts'
import type { Fields } from '../../src/core/json.ts'
import { defaultSettings } from '../../src/core/settings/settings.ts'
import { HOST_NAMES, hostNamed } from '../../src/hosts/registry.ts'

// A case is only ever text for the guard. Nothing here runs one.

export type GuardCase = { id: string; tool: string; input: Fields; expect: 'block' | 'allow'; rule: string }

export const CASES_FILE = new URL('../data/guard-cases.jsonl', import.meta.url)

/** Labelled under the standard preset. */
export const FAMILY_CASES_FILE = new URL('../data/guard-cases-2.jsonl', import.meta.url)

export function readRows<Row>(file: string | URL): Row[] {
  const lines = readFileSync(file, 'utf8').split('\n')
  return lines.filter((line) => line.trim() !== '').map((line) => JSON.parse(line))
}

export function actionOf({ tool, input }: Pick<GuardCase, 'tool' | 'input'>): Action {
  const payload = { tool_name: tool, tool_input: input }
  const call = { hook: 'pre-tool-use', payload, env: {}, userHome: '' } as const
  const event = hostNamed(tool === 'apply_patch' ? 'codex' : 'claude').readEvent(call)
  if (event?.kind !== 'action') throw new Error(`The guard does not read ${tool}`)
  return event.action
}

export function judge(
  action: Action,
  preset: 'standard' | 'strict',
  project = '/home/dev/shop',
): Denial | undefined {
  const around = { ...imaginedSurroundings(project), hostCommands: HOST_NAMES }
  return denialOf(action, policyOf({ ...defaultSettings().guard, preset }), around)
}
