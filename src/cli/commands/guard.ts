import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import { allowOnce } from '../../app/guard/allow.ts'
import { checkAction } from '../../app/guard/check.ts'
import { listRules, recentGuardLog } from '../../app/guard/overview.ts'
import { UsageError } from '../../core/result.ts'
import { counted } from '../../core/text/plural.ts'
import { plain } from '../../core/text/printable.ts'
import { calendarDate } from '../../core/time.ts'
import { columns } from '../columns.ts'
import { cwdOption, jsonOption, projectFrom, wholeNumber } from '../options.ts'
import { paint, print, printAside, printJson } from '../terminal.ts'

type Options = { cwd?: string; json?: boolean }

export function addGuardCommand(program: Command, app: App): void {
  const guard = program.command('guard').description('see and try the rules that block a call')

  guard
    .command('list', { isDefault: true })
    .description('show the rules and how often each has denied a call')
    .addOption(cwdOption())
    .addOption(jsonOption())
    .action((options: Options) => list(app, options))

  guard
    .command('check')
    .description('say whether a command would be denied, without running it; exits 1 if so')
    .argument('<command>', 'the whole command line, in quotes')
    .option('--powershell', 'read it as PowerShell')
    .addOption(cwdOption())
    .addOption(jsonOption())
    .action((command: string, options: Options) => check(app, command, options))

  guard
    .command('log')
    .description('show denied and allowed calls, newest first')
    .option('--max <count>', 'how many to show', wholeNumber(1), 20)
    .option('--cwd <dir>', 'show only this project')
    .addOption(jsonOption())
    .action((options: Options & { max: number }) => log(app, options))

  guard
    .command('allow')
    .description('let one denied call through')
    .argument('<code>', 'the code at the end of the denial')
    .action(async (code: string) => {
      const result = await allowOnce(app, code)
      if (!result.ok) throw new Error(result.reason)
      print(result.value)
    })
}

function list(app: App, { cwd, json }: Options): void {
  warnOfInvalidConfig(app)
  const rules = listRules(app, projectFrom(cwd))
  if (json) {
    printJson(rules)
    return
  }
  const rows = rules.map(({ id, enabled, summary, hits }) => [
    enabled ? paint.green('on') : paint.dim('off'),
    plain(id),
    plain(summary, 70),
    hits > 0 ? counted(hits, 'hit') : '',
  ])
  print(`Preset: ${app.settings.guard.preset}`, ...columns(rows))
}

async function check(app: App, command: string, options: Options & { powershell?: boolean }): Promise<void> {
  if (command.trim() === '') throw new UsageError('the command is empty; give it in quotes')
  warnOfInvalidConfig(app)
  const { folder } = projectFrom(options.cwd)
  const dialect = options.powershell ? 'powershell' : 'posix'
  const { denial } = await checkAction(app, { folder, cwd: folder }, { kind: 'shell', command, dialect })
  if (denial) process.exitCode = 1
  if (options.json) printJson({ denied: denial !== undefined, ...denial })
  else if (!denial) print(`${paint.green('Allowed')}: no rule objects.`)
  else print(`${paint.red('Denied')} by ${denial.rule}. ${plain(denial.reason)}`, plain(denial.instead))
}

function log(app: App, { cwd, json, max }: Options & { max: number }): void {
  const entries = recentGuardLog(app, {
    project: cwd === undefined ? undefined : projectFrom(cwd),
    limit: max,
  })
  const rows = entries.map(({ at, outcome, rule, code = '', call }) => [
    paint.dim(`${calendarDate(at)} ${new Date(at).toTimeString().slice(0, 5)}`),
    outcome === 'allowed' ? paint.green('allowed') : paint.red('denied'),
    plain(rule),
    plain(String(code)),
    plain(call, 80),
  ])
  if (json) printJson(entries)
  else print(...(rows.length > 0 ? columns(rows) : ['The guard has denied nothing yet.']))
}

function warnOfInvalidConfig({ configProblem }: App): void {
  if (configProblem)
    printAside(`Only the rules that can be read apply until this is fixed: ${plain(configProblem)}`)
}
