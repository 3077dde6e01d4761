import { existsSync } from 'node:fs'
import type { HostName } from '../../core/conversation/host-name.ts'
import { DAY, SECOND } from '../../core/time.ts'
import { modelCatalogues } from '../../hosts/models/model-catalogues.ts'
import { runCommand } from '../../hosts/processes/run-command.ts'
import { readAskedModels, saveAskedModels } from '../../store/listed-models.ts'
import type { App } from '../app.ts'

/** Where a host keeps no list of the account's models, asks its command, at most once a day. Never throws. */
export async function refreshModels(app: App, host: HostName): Promise<void> {
  const { listing, readListed } = modelCatalogues[host]
  if (!listing || !existsSync(app.home) || readListed(app.env, app.userHome).length > 0) return
  const asked = readAskedModels(app.home, host)
  if (asked && Math.abs(app.now() - asked.at) < DAY) return

  const run = await runCommand({
    name: host,
    args: listing.args,
    env: app.env,
    cwd: app.home,
    timeoutMs: 10 * SECOND,
  })
  if ((!run.ok && run.cause === 'missing') || !existsSync(app.home)) return
  const listed = run.ok ? listing.read(run.stdout) : []
  try {
    saveAskedModels(app.home, host, {
      at: app.now(),
      models: listed.length > 0 ? listed : (asked?.models ?? []),
    })
  } catch {
    // The built-in names serve until the data folder takes writes again.
  }
}
