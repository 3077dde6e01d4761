import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import {
  type HostFailure,
  type HostInstall,
  type Installation,
  install,
  uninstall,
} from '../../app/install/install.ts'
import { plain } from '../../core/text/printable.ts'
import type { Host } from '../../hosts/host.ts'
import { hostNamed, listHosts } from '../../hosts/registry.ts'
import { hostOption } from '../options.ts'
import { paint, print, printAside } from '../terminal.ts'

type Options = { host?: Host }

export function addInstallCommand(program: Command, app: App): void {
  program
    .command('install')
    .description(`add the plugin to ${listHosts('title', 'and')}, or update it there`)
    .addOption(hostOption('only this host (default: each one on the PATH)'))
    .action(async ({ host }: Options) => {
      const installation = await install(app, host)
      const done = reportFailures(installation.hosts)
      if (done.length === 0) return
      print(
        ...done.flatMap((one) => installed(one, installation.version)),
        '',
        ...leftToDo(done, installation),
      )
    })

  program
    .command('uninstall')
    .description('remove the plugin from your agents, and keep your corrections')
    .addOption(hostOption('only this host (default: each one on the PATH)'))
    .action(async ({ host }: Options) => {
      const done = reportFailures(await uninstall(app, host))
      if (done.length === 0) return
      print(
        ...done.map(
          (one) => `${hostNamed(one.host).title}: ${one.wasInstalled ? 'removed' : 'was not installed'}`,
        ),
        '',
        'Restart any session that is still open.',
        `Your corrections and settings stay in ${plain(app.dataDir)}; delete that folder to remove them too.`,
        "A checklist that otw wrote into a project's instruction file stays there.",
      )
    })
}

/** Returns the outcomes that are no failures. */
function reportFailures<T extends { ok: true }>(outcomes: readonly (T | HostFailure)[]): T[] {
  for (const outcome of outcomes) {
    if (outcome.ok) continue
    printAside(`otw: ${hostNamed(outcome.host).title}: ${plain(outcome.reason)}`)
    process.exitCode = 1
  }
  return outcomes.filter((outcome): outcome is T => outcome.ok)
}

function installed({ host, previousVersion, replacedSource }: HostInstall, version: string): string[] {
  const replaced =
    previousVersion && previousVersion !== version ? ` in place of ${plain(previousVersion)}` : ''
  return [
    `${hostNamed(host).title}: ${paint.green(`installed ${version}`)}${replaced}`,
    ...(replacedSource ? [paint.dim(`  It no longer comes from ${plain(replacedSource)}`)] : []),
  ]
}

function leftToDo(done: readonly HostInstall[], { hasNode, otw }: Installation): string[] {
  const steps = [
    !hasNode && 'Put node on the PATH: the hooks cannot run without it.',
    ...done.map(({ howToTrust }) => howToTrust),
    'Restart any session that is open.',
    `Check that all is well: ${otw} doctor`,
  ].filter((step) => typeof step === 'string')
  return [paint.bold('Left to do'), ...steps.map((step, index) => `  ${index + 1}. ${step}`)]
}
