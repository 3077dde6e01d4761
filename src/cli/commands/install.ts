import { dirname } from 'node:path'
import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import {
  type HostFailure,
  type HostInstall,
  type Installation,
  install,
  uninstall,
} from '../../app/install/install.ts'
import { addPathCommand, planPathCommand, removePathCommand } from '../../app/install/path-command.ts'
import { isWorthSeeding } from '../../app/install/seed-offer.ts'
import { messageOf } from '../../core/result.ts'
import { plain } from '../../core/text/printable.ts'
import type { Host } from '../../hosts/host.ts'
import { hostNamed, listHosts } from '../../hosts/registry.ts'
import { hostOption } from '../options.ts'
import { confirm, paint, print, printAside } from '../terminal.ts'

type Options = { host?: Host; path?: boolean }

export function addInstallCommand(program: Command, app: App): void {
  program
    .command('install')
    .description(`add the plugin to ${listHosts('title', 'and')}, or update it there`)
    .addOption(hostOption('only this host (default: each one on the PATH)'))
    .option('--path', 'also put the otw command on the PATH, without asking')
    .action(async ({ host, path }: Options) => {
      const installation = await install(app, host)
      const done = reportFailures(installation.hosts)
      if (done.length === 0) return
      print(...done.flatMap((one) => installed(one, installation.version)))
      const { otw, step } = await offerPathCommand(app, installation.otw, path)
      const seed = await offerSeed(app, program, otw)
      print('', ...leftToDo(done, { ...installation, otw }, [step, seed]))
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
        ...removePathCommand(app).map((file) => `Removed ${plain(file)}`),
        '',
        'Restart any session that is still open.',
        `Your corrections and settings stay in ${plain(app.dataDir)}; delete that folder to remove them too.`,
        "A checklist that otw wrote into a project's instruction file stays there.",
      )
    })
}

/** Returns the command that runs otw from now on, and what is left for the user to do about it. */
async function offerPathCommand(
  app: App,
  otw: string,
  isWanted = false,
): Promise<{ otw: string; step?: string }> {
  if (otw === 'otw') return { otw }
  const question = `Put the otw command in ${plain(dirname(planPathCommand(app).file))}?`
  if (!isWanted && !(await confirm(question)))
    return { otw, step: `To have otw on the PATH: ${otw} install --path` }
  try {
    const { file, isOnPath } = addPathCommand(app)
    print(`Wrote ${plain(file)}`)
    return isOnPath ? { otw: 'otw' } : { otw, step: `Add ${plain(dirname(file))} to your PATH.` }
  } catch (cause) {
    printAside(`otw: ${plain(messageOf(cause))}`)
    process.exitCode = 1
    return { otw }
  }
}

/** Offers `report --seed`, which asks again before it sends anything. Returns a hint if that is left to do. */
async function offerSeed(app: App, program: Command, otw: string): Promise<string | undefined> {
  if (!isWorthSeeding(app)) return undefined
  const step = `To start from the corrections in your history: ${otw} report --seed`
  if (!(await confirm('Look for corrections in your recent sessions, and save them?'))) return step
  try {
    await program.commands
      .find((command) => command.name() === 'report')
      ?.parseAsync(['--seed'], { from: 'user' })
    return undefined
  } catch (cause) {
    // The install itself has worked, and its remaining steps still have to be shown.
    printAside(`otw: ${plain(messageOf(cause))}`)
    return step
  }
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

function leftToDo(
  done: readonly HostInstall[],
  { hasNode, otw }: Installation,
  offers: readonly (string | undefined)[],
): string[] {
  const steps = [
    !hasNode && 'Put node on the PATH: the hooks cannot run without it.',
    ...done.map(({ howToTrust }) => howToTrust),
    'Restart any session that is open.',
    `Check that all is well: ${otw} doctor`,
    ...offers,
  ].filter((step) => typeof step === 'string')
  return [paint.bold('Left to do'), ...steps.map((step, index) => `  ${index + 1}. ${step}`)]
}
