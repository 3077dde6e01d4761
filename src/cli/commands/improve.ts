import { type Command, Option } from 'commander'
import type { App } from '../../app/app.ts'
import { applyProposal, dismissProposal } from '../../app/improve/apply.ts'
import { NotApplied } from '../../app/improve/conflicts.ts'
import { describeTotals, howToApply } from '../../app/improve/describe.ts'
import { type Improved, improve } from '../../app/improve/improve.ts'
import { noteOffer } from '../../app/improve/latest-offer.ts'
import { improvementStatus, overviewOf } from '../../app/improve/overview.ts'
import { proposalsIn } from '../../app/improve/plan.ts'
import { removeLearned } from '../../app/improve/remove.ts'
import { briefFor, NOTHING_WAITS } from '../../app/improve/skill.ts'
import { otwCommand } from '../../app/installation.ts'
import type { Project } from '../../app/projects.ts'
import type { Proposal } from '../../core/improve/proposal.ts'
import { describeRemedy, isEnforceable } from '../../core/improve/remedy.ts'
import { counted } from '../../core/text/plural.ts'
import { plain } from '../../core/text/printable.ts'
import type { Host } from '../../hosts/host.ts'
import { listHosts } from '../../hosts/registry.ts'
import { diffLines, overviewLines, reportLines } from '../improve-view.ts'
import { cwdOption, hostOption, jsonOption, projectFrom, yesOption } from '../options.ts'
import { confirm, isInteractive, print, printAside, printJson } from '../terminal.ts'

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
    .description('turn feedback and repeated corrections into checks, and find what you keep asking for')
    .addOption(mode('--list', 'show what is open, proposed, learned and set aside'))
    .addOption(mode('--apply <code>', 'apply a proposal, or bring back what was set aside'))
    .addOption(mode('--remove <id>', 'remove a proposal or something learned'))
    .addOption(mode('--brief', 'print what the self-improve skill gives the agent'))
    .addOption(mode('--dry-run', 'show what --offline would propose, and change nothing'))
    .addOption(
      new Option('--offline', 'ask no model; take only the rules that you spelled out').conflicts('host'),
    )
    .addOption(hostOption("ask this host's model (default: the one that you typed the words in)"))
    .addOption(cwdOption())
    .addOption(yesOption("apply this run's proposals"))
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
    const applied = await applyProposal(app, options.apply, 'terminal')
    show(applied, applied.message)
  } else if (options.remove !== undefined) {
    const removed = await removeLearned(app, project, options.remove)
    const { id, text, diffs, code } = removed
    const undo = code ? [`To bring it back, ${howToApply(app, code, 'terminal')}`] : []
    show(removed, `Removed ${plain(id)}: ${plain(text)}`, ...diffs.flatMap(diffLines), ...undo)
  } else await analyse(app, project, options)
}

async function analyse(app: App, project: Project, options: Options): Promise<void> {
  const { offline, dryRun, host, json } = options
  const tell = json ? () => {} : printAside
  const report = await improve(app, project, {
    offline,
    dryRun,
    host,
    onAsking: (asked, count) => tell(`Asking ${asked.title} about ${counted(count, 'complaint')}…`),
    onSearching: (asked, count) =>
      tell(`Asking ${asked.title} what you keep asking for in ${counted(count, 'message')}…`),
  })
  for (const problem of report.problems) tell(plain(problem))
  const proposals = [...proposalsIn(report), ...report.recurring]
  const isIdle = report.analysed + report.left === 0
  const say = json ? () => {} : print
  say(...reportLines(report), ...(isIdle ? [NOTHING_WAITS] : closingLines(report, dryRun)))

  const applied: string[] = []
  for (const proposal of dryRun ? [] : proposals) {
    const { id, message } = await decide(app, project, proposal, options)
    if (id) applied.push(id)
    say(message)
  }
  if (isIdle && proposals.length === 0) for (const line of improvementStatus(app, project).advice) say(line)
  if (json) printJson({ ...report, applied })
}

/** `id` is absent if it was not applied. */
async function decide(
  app: App,
  project: Project,
  { code, remedy }: Proposal,
  { yes, json }: Options,
): Promise<{ id?: string; message: string }> {
  const asks = !yes && !json && isInteractive()
  if (yes || (asks && (await confirm(`Apply ${code} (${describeRemedy(remedy)})?`)))) {
    return applyProposal(app, code, 'terminal').catch((cause) => {
      if (!(cause instanceof NotApplied)) throw cause
      if (json) printAside(cause.message)
      return { message: cause.message }
    })
  }
  // Every run would raise these again, and a later --yes must not overrule a no.
  if (asks && !isEnforceable(remedy)) await dismissProposal(app, code)
  else if (!json) noteOffer(app, project.folder, code)
  return { message: `To apply ${code}, ${howToApply(app, code, 'terminal')}` }
}

function closingLines(report: Improved, dryRun: boolean | undefined): string[] {
  const { analysed, left, asked } = report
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
