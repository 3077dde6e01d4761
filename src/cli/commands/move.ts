import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import { moveProject } from '../../app/corrections/move.ts'
import { otwCommand } from '../../app/installation.ts'
import { attachProject } from '../../app/sync/manage.ts'
import { counted } from '../../core/text/plural.ts'
import { plain } from '../../core/text/printable.ts'
import { projectFrom } from '../options.ts'
import { print } from '../terminal.ts'

export function addMoveCommand(program: Command, app: App): void {
  program
    .command('move')
    .description('re-attach the corrections of a project folder that was renamed')
    .argument(
      '<old-dir>',
      "where the project used to be, or the name under which another machine's project waits",
    )
    .argument('[new-dir]', 'where it is now (default: this folder)')
    .action(async (oldDir: string, newDir: string | undefined) => {
      const [from, to] = [projectFrom(oldDir), projectFrom(newDir)]
      const attached = await attachProject(app, oldDir, to)
      if (attached > 0) return print(`Attached ${counted(attached, 'record')} to ${plain(to.folder)}`)
      const moved = await moveProject(app, from, to)
      if (moved === 0)
        throw new Error(
          `no corrections are stored for ${from.folder}. To see the folders, run: ${otwCommand(app)} status`,
        )
      print(`Moved ${counted(moved, 'correction')} to ${plain(to.folder)}`)
    })
}
