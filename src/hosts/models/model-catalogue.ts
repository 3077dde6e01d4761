import type { ListedModel, Tiers } from '../../core/routing/tiers.ts'
import type { SpawnManner } from '../../core/routing/wording.ts'
import type { Tier } from '../../core/settings/settings.ts'
import type { Env } from '../hook-protocol.ts'

/** The models that a host offers. */
export type ModelCatalogue = {
  /** Used when the account's own list is not known. */
  fallback: Tiers
  judgeTier: Tier
  manner: SpawnManner
  /** The account's models, from a file that the host keeps. Empty when there is none. Never throws. */
  readListed(env: Env, userHome: string): ListedModel[]
  /** How to get the list from the host's command instead, which is too slow for a hook. */
  listing?: { args: string[]; read(stdout: string): ListedModel[] }
}
