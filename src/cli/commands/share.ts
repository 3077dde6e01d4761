import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import type { Project } from '../../app/projects.ts'
import {
  type PlannedShare,
  previewShares,
  previewUnshare,
  removeShares,
  writeShares,
} from '../../app/share/share.ts'
import { messageOf, UsageError } from '../../core/result.ts'
import { counted } from '../../core/text/plural.ts'
import { plain, printable } from '../../core/text/printable.ts'
import { cwdOption, jsonOption, projectFrom, yesOption } from '../options.ts'
import { ask, choose, isAgreed, isInteractive, paint, print, printAside, printJson } from '../terminal.ts'

type Options = { words?: string; cwd?: string; yes?: boolean; json?: boolean }

export function addShareCommands(program: Command, app: App): void {
  program
    .command('share')
    .description("write corrections, with their rules and checks, into this repository's .otw for your team")
    .argument('<ids...>')
    .option('--words <text>', 'share only this exact part of the quote')
    .addOption(cwdOption())
    .addOption(yesOption('write; without it or a terminal you get a preview'))
    .addOption(jsonOption())
    .action((ids: string[], options: Options) => share(app, [...new Set(ids)], options))

  program
    .command('unshare')
    .description("remove corrections from this repository's .otw")
    .argument('<ids...>')
    .addOption(cwdOption())
    .addOption(yesOption('remove; without it or a terminal you get a preview'))
    .addOption(jsonOption())
    .action((ids: string[], options: Options) => unshare(app, ids, options))
}

async function share(app: App, ids: string[], { words, cwd, yes, json }: Options): Promise<void> {
  if (words !== undefined && ids.length > 1) throw new UsageError('--words goes with one id')
  const project = projectFrom(cwd)
  const requests = ids.map((id) => ({ id, words }))
  const planned = await previewShares(app, project, requests)
  const asks = !yes && !json && isInteractive()
  if (!json && !asks) print(...planned.flatMap(fileLines))

  const agreed = yes ? planned : []
  for (const each of asks ? planned : []) agreed.push(...(await askAbout(app, project, each)))
  writeShares(app, agreed)
  if (json) printJson({ written: yes === true, shares: planned })
  else if (agreed.length > 0)
    print(
      `Wrote ${counted(agreed.length, 'file')}. Nothing is committed: commit .otw to share with your team.`,
    )
  else print(`Nothing has been written.${asks ? '' : ' To write, run it again with --yes.'}`)
}

function fileLines({ file, text, replaces }: PlannedShare): string[] {
  const title = paint.bold(`${plain(file)}${replaces ? ' (replaces the file that is there)' : ''}`)
  return [title, ...text.trimEnd().split('\n').map(printable)]
}

async function askAbout(app: App, project: Project, planned: PlannedShare): Promise<PlannedShare[]> {
  print(...fileLines(planned))
  const answer = await choose('Write this file? [y]es, [N]o, or only [p]art of the words', 'p')
  if (answer !== 'other') return answer === 'yes' ? [planned] : []
  const words = await ask('The words to share, exactly as in the quote:', () => true)
  try {
    const [part = planned] = await previewShares(app, project, [{ id: planned.id, words }])
    return await askAbout(app, project, part)
  } catch (cause) {
    printAside(plain(messageOf(cause)))
    return askAbout(app, project, planned)
  }
}

async function unshare(app: App, ids: string[], options: Options): Promise<void> {
  const files = previewUnshare(app, projectFrom(options.cwd), ids)
  const preview = files.map(({ file, quote = '' }) => `This would remove ${plain(file)}  ${plain(quote, 80)}`)
  const removed = await isAgreed(preview, 'Remove?', options)
  if (removed) removeShares(files)
  if (options.json) printJson({ removed, shares: files })
  else if (removed)
    print(
      `Removed ${counted(files.length, 'file')}. Commit that, and it stops for your team. The words stay in the repository's history.`,
    )
}
