import { existsSync } from 'node:fs'
import { type ListedModel, sortIntoTiers, type Tiers } from '../../core/routing/tiers.ts'
import { DAY, SECOND } from '../../core/time.ts'
import type { Host } from '../../hosts/host.ts'
import { runCommand } from '../../process/run-command.ts'
import { readAskedModels, saveAskedModels } from '../../store/listed-models.ts'
import type { App } from '../app.ts'

export type HostModels = {
  /** From the account's list alone. */
  detected: Tiers
  /** With `models.<host>` laid over it. */
  tiers: Tiers
  unused: string[]
}

/** Undefined for a host whose models we cannot call. */
export function hostModels(app: App, host: Host): HostModels | undefined {
  if (!host.model) return undefined
  const own = listedByHost(app, host)
  const listed = own.length > 0 ? own : (readAskedModels(app.dataDir, host.name)?.models ?? [])
  const detected = sortIntoTiers(listed) ?? host.model.fallback
  const tiers = { ...detected, ...app.settings.models[host.name] }
  const unused = listed.map(({ slug }) => slug).filter((slug) => !Object.values(tiers).includes(slug))
  return { detected, tiers, unused }
}

const listedByHost = (app: App, host: Host): ListedModel[] =>
  host.model?.readListed?.(host.configDir(app)) ?? []

/** Where a host keeps no list of the account's models, asks its command, at most once a day. Never throws. */
export async function refreshModels(app: App, host: Host): Promise<void> {
  const listing = host.model?.listing
  if (!listing || !existsSync(app.dataDir) || listedByHost(app, host).length > 0) return
  const asked = readAskedModels(app.dataDir, host.name)
  if (asked && Math.abs(app.now() - asked.at) < DAY) return

  const run = await runCommand({
    name: host.command,
    args: listing.args,
    env: app.env,
    cwd: app.dataDir,
    timeoutMs: 10 * SECOND,
  })
  if ((!run.ok && run.cause === 'missing') || !existsSync(app.dataDir)) return
  const listed = run.ok ? listing.read(run.stdout) : []
  try {
    saveAskedModels(app.dataDir, host.name, {
      at: app.now(),
      models: listed.length > 0 ? listed : (asked?.models ?? []),
    })
  } catch {
    // The built-in names serve until the data folder takes writes again.
  }
}
