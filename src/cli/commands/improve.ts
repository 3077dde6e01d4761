import { type Command, Option } from 'commander'
import type { App } from '../../app/app.ts'
import { type Applied, applyProposal } from '../../app/improve/apply.ts'
import { describeTotals } from '../../app/improve/describe.ts'
import { type Improved, improve } from '../../app/improve/improve.ts'
import { improvementStatus, overviewOf } from '../../app/improve/overview.ts'
import { removeLearned } from '../../app/improve/remove.ts'
import { briefFor, NOTHING_WAITS } from '../../app/improve/skill.ts'
import { otwCommand } from '../../app/installation.ts'
import type { Project } from '../../app/projects.ts'
import { describeRemedy } from '../../core/improve/remedy.ts'
import { counted } from '../../core/text/plural.ts'
import { plain } from '../../core/text/printable.ts'
import type { Host } from '../../hosts/host.ts'
import { listHosts } from '../../hosts/registry.ts'
import { diffLines, overviewLines, reportLines } from '../improve-view.ts'
import { cwdOption, hostOption, jsonOption, projectFrom, yesOption } from '../options.ts'
import { confirm, print, printAside, printJson } from '../terminal.ts'

type Options = {
  list?: boolean
  apply?: string
  remove?: string
  brief?: boolean
  dryRun?: boolean
  offline?: boolean
  host?: Host
  cwd?: string
  yes?: boolean
  json?: boolean
}

const MODES = ['list', 'apply', 'remove', 'brief', 'dryRun']

function mode(flags: string, meaning: string): Option {
  const option = new Option(flags, meaning)
  return option.conflicts([...MODES.filter((name) => name !== option.attributeName()), 'host'])
}

export function addImproveCommand(program: Command, app: App): void {
  program
    .command('improve')
    .description(
      'turn feedback and repeated corrections into checklist items, guard rules and required checks',
    )
    .addOption(mode('--list', 'show what is open, proposed and learned'))
    .addOption(mode('--apply <code>', 'put a proposal in force'))
    .addOption(mode('--remove <id>', 'remove a proposal or something learned'))
    .addOption(mode('--brief', 'print what the self-improve skill gives the agent'))
    .addOption(mode('--dry-run', 'show what --offline would propose, and change nothing'))
    .addOption(
      new Option('--offline', 'ask no model; take only the rules that you spelled out').conflicts('host'),
    )
    .addOption(hostOption("ask this host's model (default: the one that you typed the words in)"))
    .addOption(cwdOption())
    .addOption(yesOption("put this run's proposals in force"))
    .addOption(jsonOption())
    .action((options: Options) => run(app, projectFrom(options.cwd), options))
}

async function run(app: App, project: Project, options: Options): Promise<void> {
  const show = (value: unknown, ...lines: string[]): void =>
    options.json ? printJson(value) : print(...lines)
  if (options.list) {
    const overview = overviewOf(app, project)
    show(overview, ...overviewLines(overview, otwCommand(app)))
  } else if (options.brief) {
    const brief = briefFor(app, project)?.text
    show({ brief: brief ?? null }, brief ?? NOTHING_WAITS)
  } else if (options.apply !== undefined) {
    const applied = await applyProposal(app, options.apply)
    show(applied, applied.message)
  } else if (options.remove !== undefined) {
    const removed = await removeLearned(app, project, options.remove)
    show(removed, `Removed ${plain(removed.id)}: ${plain(removed.text)}`, ...removed.diffs.flatMap(diffLines))
  } else await analyse(app, project, options)
}

async function analyse(
  app: App,
  project: Project,
  { offline, dryRun, host, yes, json }: Options,
): Promise<void> {
  const onAsking = (asked: Host, count: number): void => {
    if (!json) printAside(`Asking ${asked.title} about ${counted(count, 'complaint')}…`)
  }
  const report = await improve(app, project, { offline, dryRun, host, onAsking })
  const say = json ? () => {} : print
  say(...reportLines(report), ...closingLines(report, dryRun))

  const applied: Applied[] = []
  for (const { code, remedy } of dryRun ? [] : report.patterns.flatMap(({ proposal }) => proposal ?? [])) {
    const agreed = yes || (!json && (await confirm(`Put ${code} in force (${describeRemedy(remedy)})?`)))
    const outcome = agreed ? await applyProposal(app, code) : undefined
    if (outcome) applied.push(outcome)
    say(outcome?.message ?? `To put ${code} in force, run: ${otwCommand(app)} improve --apply ${code}`)
  }
  if (report.analysed + report.left === 0)
    for (const line of improvementStatus(app, project).advice) say(line)
  if (json) printJson({ ...report, applied: applied.map(({ id }) => id) })
}

function closingLines(report: Improved, dryRun: boolean | undefined): string[] {
  const { analysed, left, asked } = report
  if (analysed + left === 0) return [NOTHING_WAITS]
  if (dryRun)
    return [
      `Dry run: ${analysed} of ${counted(analysed + left, 'complaint')} spell out a rule. No model was asked, and nothing was changed.`,
    ]
  if (left === 0) return [describeTotals(report) + (asked.length === 0 ? ' No model was asked.' : '')]
  const next =
    asked.length > 0
      ? 'Run it again for the rest; words typed in a host that is missing here need --host.'
      : `No model was asked, so only rules that you spelled out were taken. The rest needs ${listHosts('command', 'or')}, or the self-improve skill.`
  return [describeTotals(report), next]
}
