import { basename } from 'node:path'
import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import { type ForgetScope, type Forgotten, forget, previewForget } from '../../app/forget/forget.ts'
import { otwCommand } from '../../app/installation.ts'
import { requireProject } from '../../app/projects.ts'
import { filesSharing } from '../../app/share/list.ts'
import { forgetEverywhere } from '../../app/sync/manage.ts'
import { type SyncStatus, syncStatus } from '../../app/sync/status.ts'
import type { Correction } from '../../core/corrections/correction.ts'
import { UsageError } from '../../core/result.ts'
import { counted } from '../../core/text/plural.ts'
import { plain } from '../../core/text/printable.ts'
import { correctionRows, siblingLines } from '../correction-rows.ts'
import { cwdOption, jsonOption, projectFrom, yesOption } from '../options.ts'
import { ask, confirm, isInteractive, paint, print, printJson } from '../terminal.ts'

type Options = {
  project?: string | true
  all?: boolean
  everywhere?: boolean
  cwd?: string
  yes?: boolean
  json?: boolean
}

const PREVIEWED = 10

export function addForgetCommand(program: Command, app: App): void {
  program
    .command('forget')
    .description('delete corrections, and their words from all that otw keeps')
    .argument('[ids...]')
    .option('--project [dir]', "all of one project's (default: this folder)")
    .option('--all', 'everything but the settings')
    .option('--everywhere', 'with --all: on every machine that syncs, and not only on this one')
    .addOption(cwdOption())
    .addOption(yesOption('delete; without it you get a preview'))
    .addOption(jsonOption())
    .action(async (ids: string[], options: Options) => {
      const scope = scopeFrom(ids, options)
      const sync = syncStatus(app)
      if (options.everywhere && !sync)
        throw new UsageError('--everywhere is for machines that sync, and this one does not')
      const mayAsk = options.all && sync && !options.yes && !options.json && isInteractive()
      const { yes: deleted = false, everywhere = false } = mayAsk ? await askWhere(app, options) : options
      if (mayAsk && !deleted) return print('Nothing has been deleted.')

      const carryOut = everywhere ? forgetEverywhere : forget
      const result = deleted ? await carryOut(app, scope) : previewForget(app, scope)
      const { corrections, ...rest } = result
      const notes = [
        ...(sync ? syncNotes(app, sync, { deleted, isLocal: options.all === true && !everywhere }) : []),
        ...stillShared(app, corrections, options.cwd),
      ]
      if (options.json) printJson({ deleted, ids: corrections.map(({ id }) => id), ...rest })
      else print(...(deleted ? outcome(result, notes) : preview(result, notes)))
      if ('unsent' in result && result.unsent)
        throw new Error(
          `the other machines have not been told yet: ${result.unsent}. The next sync tells them`,
        )
    })
}

async function askWhere(app: App, { everywhere }: Options): Promise<Pick<Options, 'yes' | 'everywhere'>> {
  print(...preview(previewForget(app, { all: true }), []).slice(0, -1))
  if (everywhere) return { yes: await confirm('Delete on every machine?'), everywhere }
  const answer = await ask('Delete on this machine only, or on every machine? [this/every/N]', (each) =>
    /^(?:this|every|no?|)$/i.test(each),
  )
  return { yes: /^(?:this|every)$/i.test(answer ?? ''), everywhere: answer?.toLowerCase() === 'every' }
}

function syncNotes(
  app: App,
  { kind }: SyncStatus,
  { deleted, isLocal }: { deleted: boolean; isLocal: boolean },
): string[] {
  if (isLocal) {
    const how = deleted ? 'To delete on every machine, run' : 'Do you mean every machine? Then run'
    return [
      `This is for this machine only: your other machines keep theirs. ${how}: ${otwCommand(app)} forget --all --everywhere --yes`,
    ]
  }
  const kept =
    kind === 'git'
      ? 'A git server may keep unreachable commits, reflogs and backups'
      : 'A sync service may keep earlier versions and deleted files'
  return [`Each of your other machines follows at its next sync. ${kept}, which otw cannot delete.`]
}

function stillShared(app: App, corrections: readonly Correction[], cwd: string | undefined): string[] {
  const here = projectFrom(cwd).folder
  return filesSharing(app, corrections, here).map(
    (file) =>
      `${plain(file)} shares these words with your team, and stays. To remove it, run there: ${otwCommand(app)} unshare ${plain(basename(file, '.json'))}`,
  )
}

function scopeFrom(ids: string[], { project, all, everywhere, cwd }: Options): ForgetScope {
  if ([ids.length > 0, project !== undefined, all].filter(Boolean).length !== 1) {
    throw new UsageError('say what to forget, in one way: ids, --project [DIR] or --all')
  }
  if (all && cwd !== undefined)
    throw new UsageError('--all covers every project, whatever --cwd says; for one, use --project')
  if (everywhere && !all)
    throw new UsageError('--everywhere goes with --all; any other forget reaches every machine as it is')
  if (all) return { all: true }
  if (project === undefined) return { ids }
  return { project: project === true ? projectFrom(cwd) : requireProject(project) }
}

function amounts({ corrections, queued, feedback }: Forgotten): string {
  return [
    counted(corrections.length, 'correction'),
    ...(queued > 0 ? [counted(queued, 'queued message')] : []),
    ...(feedback > 0 ? [counted(feedback, 'entry of feedback', 'entries of feedback')] : []),
  ].join(', ')
}

function preview(forgotten: Forgotten, notes: string[]): string[] {
  const { corrections } = forgotten
  return [
    `This would delete ${amounts(forgotten)}.`,
    ...correctionRows(corrections.slice(0, PREVIEWED), '  '),
    ...(corrections.length > PREVIEWED ? [`  and ${corrections.length - PREVIEWED} more`] : []),
    ...forgotten.changes.map((change) => `Also, ${plain(change)}.`),
    ...siblingLines(forgotten.siblings, 'would remain.'),
    ...notes,
    'Nothing has been deleted. To delete, run it again with --yes.',
  ]
}

function outcome(forgotten: Forgotten, notes: string[]): string[] {
  const { sameWords, untouched } = forgotten
  return [
    `Deleted ${amounts(forgotten)}.`,
    ...(sameWords.length > 0 ? [`The same words are also in: ${plain(sameWords.join(' '))}`] : []),
    ...siblingLines(forgotten.siblings, 'remain, and are still recalled here.'),
    ...untouched.map((path) => `Left alone, since it is not a file of otw's: ${plain(path)}`),
    ...notes,
    paint.dim("otw cannot delete the hosts' own transcripts, or copies that your model provider keeps."),
  ]
}
