import type { HostName } from '../../core/conversation/host-name.ts'
import { sortIntoTiers, type Tiers } from '../../core/routing/tiers.ts'
import { modelCatalogues } from '../../hosts/models/model-catalogues.ts'
import { readAskedModels } from '../../store/listed-models.ts'
import type { App } from '../app.ts'

export type HostModels = {
  /** From the account's list alone. */
  detected: Tiers
  /** With `models.<host>` laid over it. */
  tiers: Tiers
  unused: string[]
}

export function hostModels(app: App, host: HostName): HostModels {
  const catalogue = modelCatalogues[host]
  const own = catalogue.readListed(app.env, app.userHome)
  const listed = own.length > 0 ? own : (readAskedModels(app.home, host)?.models ?? [])
  const detected = sortIntoTiers(listed) ?? catalogue.fallback
  const tiers = { ...detected, ...app.settings.models[host] }
  const unused = listed.map(({ slug }) => slug).filter((slug) => !Object.values(tiers).includes(slug))
  return { detected, tiers, unused }
}
