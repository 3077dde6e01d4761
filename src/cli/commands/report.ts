import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import { planReport, type ReportPlan } from '../../app/report/plan.ts'
import { type Report, runReport } from '../../app/report/report.ts'
import type { Host } from '../../hosts/host.ts'
import { HOSTS } from '../../hosts/registry.ts'
import { hostOption, jsonOption, wholeNumber, yesOption } from '../options.ts'
import { planLines, showProgress } from '../report-plan-view.ts'
import { reportLines } from '../report-view.ts'
import { confirm, isInteractive, print, printAside, printJson } from '../terminal.ts'

type Options = {
  days: number
  max: number
  host?: Host
  seed?: boolean
  offline?: boolean
  yes?: boolean
  json?: boolean
} & { [option: `${string}Dir`]: string | undefined }

const INTERRUPTED = 130

export function addReportCommand(program: Command, app: App): void {
  const command = program
    .command('report')
    .description("show what you correct most and keep asking for, from your agents' history")
    .option('--days <n>', 'how far back to read; 0 for no limit', wholeNumber(0), 30)
    .option('--max <n>', 'judge only the newest n exchanges', wholeNumber(1), 400)
    .addOption(hostOption("read only this host's history"))
    .option('--seed', 'store the corrections, so that they are recalled from the next prompt')
    .option('--offline', 'guess from wording, with no model; finds less')
    .addOption(yesOption())
    .addOption(jsonOption())
    .action((options: Options) => report(app, options))
  for (const { name, title, transcript } of HOSTS)
    if (transcript) command.option(`--${name}-dir <dir>`, `read ${title} transcripts from here`)
}

async function report(app: App, options: Options): Promise<void> {
  const folders = Object.fromEntries(HOSTS.map(({ name }) => [name, options[`${name}Dir`]]))
  const proposed = await planReport(app, { ...options, folders })
  const tell = options.json ? printAside : print
  tell(...planLines(app, proposed, options.days))

  const plan = options.yes || !isInteractive() ? proposed : await agreeOn(proposed)
  if (!plan) return tell('Nothing was sent.')
  const result = await runUntilInterrupted(app, plan)
  if (!result) return

  if (options.json) printJson(result)
  else print(...reportLines(app, result))
  const gainedNothing = result.failedBatches > 0 && result.exchanges === plan.known.size
  if (gainedNothing) throw new Error(`no new exchange could be judged: ${result.problems.join('; ')}`)
}

/** The plan to carry out, or undefined if the user declines. */
async function agreeOn(plan: ReportPlan): Promise<ReportPlan | undefined> {
  const sends =
    plan.judges.some(({ available }) => available) || plan.searches.some(({ calls }) => calls.length > 0)
  if (sends) return (await confirm('Go ahead?')) ? plan : undefined
  if (plan.judges.length === 0) return plan
  const guess = await confirm('Use the offline detector instead? It needs no model, and finds less.')
  return guess ? { ...plan, offline: true, judges: [] } : undefined
}

async function runUntilInterrupted(app: App, plan: ReportPlan): Promise<Report | undefined> {
  const controller = new AbortController()
  const stop = (): void => controller.abort()
  const progress = showProgress()
  process.once('SIGINT', stop)
  try {
    return await runReport(app, plan, { signal: controller.signal, onProgress: progress.update }).finally(
      progress.clear,
    )
  } catch (cause) {
    if (!controller.signal.aborted) throw cause
    printAside('Stopped. The verdicts so far are kept; run the same command to go on.')
    process.exitCode = INTERRUPTED
    return undefined
  } finally {
    process.off('SIGINT', stop)
  }
}
