import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import { readStatus } from '../../app/status/status.ts'
import { cwdOption, jsonOption, projectFrom } from '../options.ts'
import { statusLines } from '../status-view.ts'
import { print, printJson } from '../terminal.ts'

export function addStatusCommand(program: Command, app: App): void {
  program
    .command('status')
    .description('show what is stored, what is switched on, and when the hooks last ran')
    .addOption(cwdOption())
    .addOption(jsonOption())
    .action(async ({ cwd, json }: { cwd?: string; json?: boolean }) => {
      const status = await readStatus(app, projectFrom(cwd))
      if (json) printJson(status)
      else print(...statusLines(app, status))
    })
}
