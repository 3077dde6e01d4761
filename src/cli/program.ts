import { Command } from 'commander'
import type { App } from '../app/app.ts'
import { ownVersion } from '../app/installation.ts'
import { syncSoon } from '../app/sync/due.ts'
import { plain } from '../core/text/printable.ts'
import { addAcceptCommand } from './commands/accept.ts'
import { addAddCommand } from './commands/add.ts'
import { addBenchCommand } from './commands/bench.ts'
import { addConfigCommand } from './commands/config.ts'
import { addDemoCommand } from './commands/demo.ts'
import { addDoctorCommand } from './commands/doctor.ts'
import { addEditCommand } from './commands/edit.ts'
import { addExplainCommand } from './commands/explain.ts'
import { addExportCommand } from './commands/export.ts'
import { addForgetCommand } from './commands/forget.ts'
import { addGuardCommand } from './commands/guard.ts'
import { addImportCommand } from './commands/import.ts'
import { addImproveCommand } from './commands/improve.ts'
import { addInitCommand } from './commands/init.ts'
import { addInstallCommand } from './commands/install.ts'
import { addListCommand } from './commands/list.ts'
import { addMoveCommand } from './commands/move.ts'
import { addReportCommand } from './commands/report.ts'
import { addReviewCommand } from './commands/review.ts'
import { addShareCommands } from './commands/share.ts'
import { addStatsCommand } from './commands/stats.ts'
import { addStatusCommand } from './commands/status.ts'
import { addSyncCommand } from './commands/sync.ts'
import { addUiCommand } from './commands/ui.ts'

/** In the order that `--help` lists them. */
const commands = [
  addDemoCommand,
  addInstallCommand,
  addStatusCommand,
  addDoctorCommand,
  addReportCommand,
  addExplainCommand,
  addListCommand,
  addAddCommand,
  addEditCommand,
  addForgetCommand,
  addMoveCommand,
  addImportCommand,
  addExportCommand,
  addSyncCommand,
  addShareCommands,
  addAcceptCommand,
  addGuardCommand,
  addReviewCommand,
  addInitCommand,
  addImproveCommand,
  addStatsCommand,
  addUiCommand,
  addBenchCommand,
  addConfigCommand,
]

export function createProgram(app: App): Command {
  const program = new Command('otw')
    .description('Off the Wall: correct your coding agent once.')
    .version(ownVersion(app))
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(asOneLine(text)) })
    .hook('postAction', () => syncSoon(app))
  for (const addCommand of commands) addCommand(program, app)
  return program
}

/** Commands that are typed in a session, each with its counterpart for someone who tries it in a shell. */
const TYPED_COMMANDS = new Map([
  ['allow', 'guard allow CODE'],
  ['apply', 'improve --apply CODE'],
  ['global', 'edit ID --global'],
  ['remember', 'add TEXT'],
  ['pause', 'config set capture false'],
  ['resume', 'config set capture true'],
])

function asOneLine(error: string): string {
  const unknown = /unknown command '(\w+)'/.exec(error)?.[1] ?? ''
  const instead = TYPED_COMMANDS.get(unknown)
  if (instead)
    return `otw: "otw ${unknown}" is typed to the agent, as a prompt. In a shell, use: otw ${instead}\n`
  const line = plain(error.replace(/^error: /, ''))
  return `otw: ${line}${/[.?)]$/.test(line) ? '' : '; see --help'}\n`
}
