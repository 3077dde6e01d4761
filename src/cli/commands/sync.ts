import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import {
  dropMachine,
  findMachine,
  isCurrentTarget,
  previewFirstSync,
  startSync,
  stopSync,
} from '../../app/sync/manage.ts'
import { syncStatus } from '../../app/sync/status.ts'
import { type Synced, syncNow } from '../../app/sync/sync.ts'
import { readTarget, withoutCredentials } from '../../app/sync/target.ts'
import { UsageError } from '../../core/result.ts'
import { plain } from '../../core/text/printable.ts'
import { cwdOption, jsonOption, projectFrom, yesOption } from '../options.ts'
import { firstSyncLines, syncedLines, syncLines } from '../sync-view.ts'
import { isAgreed, print, printAside, printJson } from '../terminal.ts'

type Options = {
  stop?: boolean
  drop?: string
  restore?: boolean
  cwd?: string
  yes?: boolean
  json?: boolean
}

export function addSyncCommand(program: Command, app: App): void {
  program
    .command('sync')
    .description('keep your corrections, rules and checks the same on all your machines')
    .argument('[target]', 'a git URL, or a folder that something else syncs; remembered after the first time')
    .option('--stop', 'stop syncing on this machine; deletes nothing')
    .option('--drop <machine>', "remove a machine's snapshot from the target")
    .option('--restore', 'fetch again what was forgotten on this machine only')
    .addOption(cwdOption())
    .addOption(yesOption())
    .addOption(jsonOption())
    .action(async (target: string | undefined, options: Options) => {
      const asked = [target !== undefined || options.restore, options.stop, options.drop !== undefined]
      if (asked.filter(Boolean).length > 1) throw new UsageError('--stop and --drop each go on their own')
      if (options.stop) await stop(app, options)
      else if (options.drop !== undefined) await drop(app, options.drop, options)
      else await sync(app, target, options)
    })
}

async function sync(app: App, typed: string | undefined, options: Options): Promise<void> {
  const target = typed === undefined ? undefined : readTarget(app, typed, process.cwd())
  const how = { current: projectFrom(options.cwd), restore: options.restore }
  if (!target || isCurrentTarget(app, target)) return report(app, await syncNow(app, how), options)

  const [address, plan] = [withoutCredentials(target.address), previewFirstSync(app)]
  if (await isAgreed(firstSyncLines(address, target.kind, plan), 'Start syncing?', options))
    report(app, await startSync(app, target, how), options)
  else if (options.json) printJson({ synced: false, target: address, kind: target.kind, wouldSend: plan })
}

function report(app: App, synced: Synced, { json }: Options): void {
  const status = syncStatus(app)
  if (json) printJson({ synced: !synced.failure, ...synced, ...status })
  else if (!synced.failure) print(...syncedLines(synced), ...(status ? syncLines(app, status) : []))
  for (const problem of synced.problems) printAside(`otw: ${plain(problem)}`)
  if (synced.failure) throw new Error(`sync failed, and nothing is lost: ${synced.failure}`)
}

async function stop(app: App, { json }: Options): Promise<void> {
  const machine = syncStatus(app)?.machines[0]?.id
  await stopSync(app)
  if (json) return printJson({ stopped: true, machine })
  print(
    'This machine no longer syncs, and keeps all that it has.',
    `Its snapshot stays in the target. To remove it, run on another machine: otw sync --drop ${machine}`,
  )
}

async function drop(app: App, typed: string, options: Options): Promise<void> {
  const { id, name, isThis } = findMachine(app, typed)
  const preview = [
    `This would remove the snapshot of ${plain(name)} (${id}) from the target. What it holds stays on this machine.`,
    isThis
      ? 'It is this machine, which would also stop syncing.'
      : 'If that machine syncs again, it is back.',
  ]
  const dropped = await isAgreed(preview, 'Drop it?', options)
  if (dropped) await dropMachine(app, id)
  if (options.json) printJson({ dropped, machine: id, name })
  else if (dropped) print(`Dropped ${plain(name)} (${id}).`)
}
