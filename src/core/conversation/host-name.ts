export const HOST_NAMES = ['claude', 'codex'] as const

export type HostName = (typeof HOST_NAMES)[number]

export const HOST_TITLES: Record<HostName, string> = { claude: 'Claude Code', codex: 'Codex' }

export function isHostName(value: unknown): value is HostName {
  return HOST_NAMES.includes(value as HostName)
}
