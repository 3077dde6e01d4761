import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import { type Listed, listCorrections } from '../../app/corrections/list.ts'
import { otwCommand } from '../../app/installation.ts'
import { readTeam } from '../../app/share/team.ts'
import { groupBy } from '../../core/group-by.ts'
import { plain } from '../../core/text/printable.ts'
import { correctionRows } from '../correction-rows.ts'
import { cwdOption, jsonOption, projectFrom } from '../options.ts'
import { paint, print, printJsonList } from '../terminal.ts'
import { warnOfUnreadableLines } from '../unreadable-lines.ts'

type Options = { all?: boolean; cwd?: string; json?: boolean }

export function addListCommand(program: Command, app: App): void {
  program
    .command('list')
    .description("show this project's corrections, newest first")
    .argument('[words...]', 'show only those that hold all of these')
    .option('--all', 'show every project')
    .addOption(cwdOption())
    .addOption(jsonOption())
    .action((words: string[], { all, cwd, json }: Options) => {
      const project = all ? undefined : projectFrom(cwd)
      const { corrections, elsewhere, unreadableLines } = listCorrections(app, { project, words })
      warnOfUnreadableLines(app, unreadableLines)
      if (json) return printJsonList(corrections)

      const otw = otwCommand(app)
      if (corrections.length > 0)
        print((all ? byProject(corrections) : correctionRows(corrections)).join('\n'))
      else if (words.length > 0) print('No correction holds those words.')
      else if (elsewhere > 0)
        print(`No corrections for this folder. If it was renamed, run: ${otw} move OLD_DIR`)
      else print(`No corrections here yet. Correct your agent as usual, or run: ${otw} report --seed`)
      if (elsewhere > 0) print(paint.dim(`${elsewhere} more elsewhere: ${otw} list --all`))
      const accepted = project && readTeam(app, project.folder)?.shares.length
      if (accepted) print(paint.dim(`${accepted} accepted from your team: ${otw} accept --list`))
    })
}

function byProject(corrections: readonly Listed[]): string[] {
  const groups = groupBy(corrections, ({ project }) => project)
  return [...groups].flatMap(([project, group]) => {
    const folder = group.find((correction) => correction.folder)?.folder
    const title = folder ?? (project ? `a folder not visited yet (${project.slice(4, 12)})` : 'no project')
    return [paint.bold(plain(title)), ...correctionRows(group, '  ')]
  })
}
