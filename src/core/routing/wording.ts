import type { Tiers } from './tiers.ts'

/** How a host's spawn tool takes the choice. */
export type SpawnManner = { withEffort: boolean; note?: string }

export function routingGuidance(tiers: Tiers, manner: SpawnManner): string {
  return [
    '[off-the-wall] Subagents: do small jobs yourself. When you delegate, set `model` to fit the job:',
    ...choices(tiers, manner),
  ].join('\n')
}

export function spawnSendBack(tiers: Tiers, manner: SpawnManner): string {
  return [
    '[off-the-wall] This subagent has no `model`, so it would run on yours. Call it again with one:',
    ...choices(tiers, manner),
    'The choice is yours: the same call will pass, with or without a model.',
  ].join('\n')
}

function choices({ small, mid, large }: Tiers, { withEffort, note }: SpawnManner): string[] {
  const effort = (level: string): string => (withEffort ? ` (reasoning_effort ${level})` : '')
  return [
    `- ${small}${effort('low')}: find, list, extract or convert`,
    `- ${mid}${effort('medium')}: implement, review or test against stated criteria`,
    `- ${large}${effort('high')}: root causes, design and migrations`,
    ...(note ? [note] : []),
  ]
}
