import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import { type ForgetScope, type Forgotten, forget, previewForget } from '../../app/forget/forget.ts'
import { requireProject } from '../../app/projects.ts'
import { UsageError } from '../../core/result.ts'
import { counted } from '../../core/text/plural.ts'
import { plain } from '../../core/text/printable.ts'
import { correctionRows, siblingLines } from '../correction-rows.ts'
import { cwdOption, jsonOption, projectFrom, yesOption } from '../options.ts'
import { paint, print, printJson } from '../terminal.ts'

type Options = { project?: string | true; all?: boolean; cwd?: string; yes?: boolean; json?: boolean }

const PREVIEWED = 10

export function addForgetCommand(program: Command, app: App): void {
  program
    .command('forget')
    .description('delete corrections, and their words from all that otw keeps')
    .argument('[ids...]')
    .option('--project [dir]', "all of one project's (default: this folder)")
    .option('--all', 'everything but the settings')
    .addOption(cwdOption())
    .addOption(yesOption('delete; without it you get a preview'))
    .addOption(jsonOption())
    .action(async (ids: string[], options: Options) => {
      const scope = scopeFrom(ids, options)
      const deleted = options.yes === true
      const result = deleted ? await forget(app, scope) : previewForget(app, scope)
      const { corrections, ...rest } = result
      if (options.json) printJson({ deleted, ids: corrections.map(({ id }) => id), ...rest })
      else print(...(deleted ? outcome(result) : preview(result)))
    })
}

function scopeFrom(ids: string[], { project, all, cwd }: Options): ForgetScope {
  if ([ids.length > 0, project !== undefined, all].filter(Boolean).length !== 1) {
    throw new UsageError('say what to forget, in one way: ids, --project [DIR] or --all')
  }
  if (all && cwd !== undefined)
    throw new UsageError('--all covers every project, whatever --cwd says; for one, use --project')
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

function preview(forgotten: Forgotten): string[] {
  const { corrections } = forgotten
  return [
    `This would delete ${amounts(forgotten)}.`,
    ...correctionRows(corrections.slice(0, PREVIEWED), '  '),
    ...(corrections.length > PREVIEWED ? [`  and ${corrections.length - PREVIEWED} more`] : []),
    ...forgotten.changes.map((change) => `Also, ${plain(change)}.`),
    ...siblingLines(forgotten.siblings, 'would remain.'),
    'Nothing has been deleted. To delete, run it again with --yes.',
  ]
}

function outcome(forgotten: Forgotten): string[] {
  const { sameWords, untouched } = forgotten
  return [
    `Deleted ${amounts(forgotten)}.`,
    ...(sameWords.length > 0 ? [`The same words are also in: ${plain(sameWords.join(' '))}`] : []),
    ...siblingLines(forgotten.siblings, 'remain, and are still recalled here.'),
    ...untouched.map((path) => `Left alone, since it is not a file of otw's: ${plain(path)}`),
    paint.dim("otw cannot delete the hosts' own transcripts, or copies that your model provider keeps."),
  ]
}
