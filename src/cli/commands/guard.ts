import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import { allowOnce, TRY_AGAIN } from '../../app/guard/allow.ts'
import { checkAction } from '../../app/guard/check.ts'
import { type GuardLogEntry, listRules, recentGuardLog } from '../../app/guard/overview.ts'
import { switchRule } from '../../app/guard/switch-rule.ts'
import { otwCommand } from '../../app/installation.ts'
import { UsageError } from '../../core/result.ts'
import { counted } from '../../core/text/plural.ts'
import { plain, printable } from '../../core/text/printable.ts'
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
    .argument('<code>', 'the code in the denial')
    .action((code: string) => print(allowOnce(app, code), TRY_AGAIN))

  for (const on of [false, true]) {
    guard
      .command(on ? 'enable' : 'disable')
      .description(`switch rules ${on ? 'on' : 'off'} in all projects`)
      .argument('<id...>', 'as "guard list" shows it')
      .action(async (ids: string[]) => {
        for (const id of ids) {
          await switchRule(app, id, on)
          print(
            `${plain(id)} is ${on ? 'on' : 'off'}. To undo: ${otwCommand(app)} guard ${on ? 'disable' : 'enable'} ${plain(id)}`,
          )
        }
      })
  }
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
  print(
    `Preset: ${app.settings.guard.preset}`,
    ...columns(rows),
    paint.dim(`To switch one: ${otwCommand(app)} guard disable ID, or enable ID`),
  )
}

function check(app: App, command: string, options: Options & { powershell?: boolean }): void {
  if (command.trim() === '') throw new UsageError('the command is empty; give it in quotes')
  warnOfInvalidConfig(app)
  const { folder } = projectFrom(options.cwd)
  const dialect = options.powershell ? 'powershell' : 'posix'
  const { denial } = checkAction(app, { folder, cwd: folder }, { kind: 'shell', command, dialect })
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
  if (json) printJson(entries)
  else print(...(entries.length > 0 ? entries.flatMap(logLines) : ['The guard has denied nothing yet.']))
}

const OUTCOME_PAINT = { denied: paint.red, allowed: paint.green, asked: paint.yellow }

function logLines({ at, outcome, rule, code, call, part, reason }: GuardLogEntry): string[] {
  const time = paint.dim(`${calendarDate(at)} ${new Date(at).toTimeString().slice(0, 8)}`)
  const verdict = (OUTCOME_PAINT[outcome] ?? paint.red)(plain(String(outcome)))
  const details = [part && part !== call && `at: ${part}`, reason].filter(
    (text) => typeof text === 'string' && text,
  )
  return [
    `${time}  ${verdict}  ${plain(rule)}  ${plain(String(code ?? ''))}`.trimEnd(),
    ...call.split(/\r?\n/).map((line) => `  ${printable(line.replaceAll('\t', '  '))}`),
    ...details.map((text) => paint.dim(`  ${plain(String(text))}`)),
  ]
}

function warnOfInvalidConfig({ configProblem }: App): void {
  if (configProblem)
    printAside(`Only the rules that can be read apply until this is fixed: ${plain(configProblem)}`)
}
