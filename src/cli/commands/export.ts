import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import { exportCorrections, saveExport } from '../../app/corrections/export.ts'
import { counted } from '../../core/text/plural.ts'
import { plain, printable } from '../../core/text/printable.ts'
import { siblingLines } from '../correction-rows.ts'
import { projectFrom } from '../options.ts'
import { print, printAside } from '../terminal.ts'
import { warnOfUnreadableLines } from '../unreadable-lines.ts'

export function addExportCommand(program: Command, app: App): void {
  program
    .command('export')
    .description('write your corrections as JSON Lines, for a backup or another machine')
    .argument('[file]', 'a new file to write (default: standard output)')
    .option('--cwd <dir>', "only this project's (default: every project's)")
    .action((file: string | undefined, { cwd }: { cwd?: string }) => {
      const { records, unreadableLines, siblings } = exportCorrections(app, projectFrom(cwd), {
        onlyCurrent: cwd !== undefined,
      })
      warnOfUnreadableLines(app, unreadableLines)
      for (const line of siblingLines(siblings, 'not exported.')) printAside(`otw: ${line}`)
      const text = records.map((record) => `${printable(JSON.stringify(record))}\n`).join('')
      if (file === undefined || file === '-') {
        process.stdout.write(text)
        return
      }
      saveExport(file, text)
      print(`Wrote ${counted(records.length, 'correction')} to ${plain(file)}`)
    })
}
