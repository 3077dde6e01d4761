import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import { exportCorrections, saveExport } from '../../app/corrections/export.ts'
import { counted } from '../../core/text/plural.ts'
import { plain, printable } from '../../core/text/printable.ts'
import { siblingLines } from '../correction-rows.ts'
import { projectFrom } from '../options.ts'
import { print, printAside, printPieces } from '../terminal.ts'
import { warnOfUnreadableLines } from '../unreadable-lines.ts'

export function addExportCommand(program: Command, app: App): void {
  program
    .command('export')
    .description('write your corrections as JSON Lines, for a backup or another machine')
    .argument('[file]', 'a new file to write (default: standard output)')
    .option('--cwd <dir>', "only this project's (default: every project's)")
    .action(async (file: string | undefined, { cwd }: { cwd?: string }) => {
      const exported = exportCorrections(app, projectFrom(cwd), { onlyCurrent: cwd !== undefined })
      function* lines(): Generator<string> {
        for (const record of exported.records) yield `${printable(JSON.stringify(record))}\n`
      }
      if (file === undefined || file === '-') await printPieces(lines())
      else {
        saveExport(file, lines())
        print(`Wrote ${counted(exported.count, 'correction')} to ${plain(file)}`)
      }
      warnOfUnreadableLines(app, exported.unreadableLines)
      for (const line of siblingLines(exported.siblings, 'not exported.')) printAside(`otw: ${line}`)
    })
}
