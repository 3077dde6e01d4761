import type { App } from '../app/app.ts'
import { describeUnreadableLines } from '../app/corrections/unreadable.ts'
import { otwCommand } from '../app/installation.ts'
import { adviceFor } from '../app/judge/advice.ts'
import type { HostStatus, Status } from '../app/status/status.ts'
import { TIERS } from '../core/routing/tiers.ts'
import { counted } from '../core/text/plural.ts'
import { plain } from '../core/text/printable.ts'
import { hostNamed } from '../hosts/registry.ts'
import { briefingSize, unfitLines } from './briefing-view.ts'
import { columns } from './columns.ts'
import { relativeTime } from './elapsed.ts'
import { syncLines } from './sync-view.ts'
import { paint } from './terminal.ts'

const LISTED_PROJECTS = 10

export function statusLines(app: App, status: Status): string[] {
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', paint.bold(title), ...lines.map((line) => `  ${line}`)] : []
  return [
    `${paint.bold(`Off the Wall ${status.version}`)}, data in ${plain(status.home)}`,
    ...section(
      'Needs attention',
      problems(app, status).map((problem) => paint.yellow(plain(problem))),
    ),
    ...section('Corrections', records(app, status)),
    ...section('Briefing', briefing(app, status)),
    ...section('Sync', status.sync ? syncLines(app, status.sync) : []),
    ...section('Shared in this repository', shared(app, status)),
    ...section(
      'Worth knowing',
      status.advice.map((line) => plain(line)),
    ),
    ...section('Switches', switches(status)),
    ...status.hosts.flatMap((host) => section(hostNamed(host.host).title, hostLines(app, host))),
    ...section('Judge', judge(status)),
  ]
}

function problems(
  app: App,
  { configProblem, readProblems, warnings, records, judge, fault, queue, sync }: Status,
): string[] {
  const now = app.now()
  const judgeErrors = (judge?.errors ?? []).map(({ host, at, cause, reason, retryAt }) => {
    const retry = retryAt > now ? relativeTime(retryAt, now) : 'with your next prompt'
    return `The judge failed ${relativeTime(at, now)} (${cause}): ${reason}. It tries again ${retry}. ${adviceFor(app, hostNamed(host), cause)}`
  })
  return [
    configProblem && `config-invalid: ${configProblem}. Everything but the guards is off.`,
    ...readProblems,
    ...warnings,
    records.unreadableLines.length > 0 && describeUnreadableLines(app, records.unreadableLines),
    ...judgeErrors,
    judge?.limitReached &&
      queue > 0 &&
      'The daily limit (judge.dailyLimit) is reached. The queue waits for tomorrow.',
    sync?.trouble &&
      `Sync has had trouble since ${relativeTime(sync.trouble.since, now)}: ${sync.trouble.reason}`,
    fault && `${fault.where} failed ${relativeTime(fault.at, now)}: ${fault.reason}`,
  ].filter((problem) => typeof problem === 'string')
}

function records(app: App, { records, ignoredHere }: Status): string[] {
  const otw = otwCommand(app)
  const ignored = ignoredHere ? ['This folder is listed under "ignore": nothing is captured here.'] : []
  if (records.total === 0) {
    return [
      `None yet. Correct your agent as usual, or start from your history: ${otw} report --seed`,
      ...ignored,
    ]
  }
  const sources = Object.entries(records.bySource).map(([source, count]) => `${count} ${plain(source)}`)
  const { recallable, quarantined, global, withoutCues, projects } = records
  const rows = projects
    .slice(0, LISTED_PROJECTS)
    .map(({ project, folder, records, standing, current }) => [
      String(records).padStart(String(recallable).length),
      plain(folder ?? `a folder not visited yet (${project.slice(4, 12)})`),
      paint.dim(
        [current && 'this folder', standing > 0 && `${standing} standing`].filter(Boolean).join(', '),
      ),
    ])
  return [
    `${counted(records.total, 'record')}: ${sources.join(', ')}`,
    `${recallable} recallable (${global} global, ${withoutCues} still without cues), ${quarantined} quarantined`,
    ...columns(rows),
    ...(projects.length > rows.length
      ? [`and ${counted(projects.length - rows.length, 'more project')}`]
      : []),
    ...ignored,
  ]
}

function briefing(app: App, { briefing }: Status): string[] {
  if (!briefing || briefing.quotes.length + briefing.didNotFitCount === 0) return []
  const otw = otwCommand(app)
  return [`${briefingSize(briefing)}. To read it: ${otw} explain`, ...unfitLines(briefing, otw)]
}

function shared(app: App, { shared }: Status): string[] {
  if (!shared) return []
  const { accepted, declined, own, waiting } = shared
  const hint = waiting > 0 ? `. To read and decide: ${otwCommand(app)} accept` : ''
  return [`${own} yours, ${accepted} accepted, ${declined} declined, ${waiting} waiting${hint}`]
}

function switches({ switches }: Status): string[] {
  const shown = ([name, value]: [string, boolean | string]): string => {
    const word = typeof value === 'string' ? value : value ? 'on' : 'off'
    return `${name} ${word === 'off' ? paint.yellow(word) : paint.green(word)}`
  }
  const entries = Object.entries(switches)
  const ofType = (type: string): string =>
    entries
      .filter(([, value]) => typeof value === type)
      .map(shown)
      .join(', ')
  return [ofType('boolean'), ofType('string')]
}

function hostLines(app: App, status: HostStatus): string[] {
  const { host, present, lastHookRun, tiers, unusedModels, judgeModel, trustSummary: trust } = status
  const { command, installer, model } = hostNamed(host)
  if (!present && !lastHookRun && !trust && unusedModels.length === 0)
    return [paint.dim(`${command} is not on the PATH, and no hook has run`)]
  const trustHint = installer?.trust ? `. ${installer.trust.howToGive}` : ''
  const never = paint.yellow(
    `none has run yet. If a session has started since the install, run ${otwCommand(app)} doctor${trustHint}`,
  )
  return columns([
    ['hooks', lastHookRun ? `last ran ${relativeTime(lastHookRun, app.now())}` : never],
    ...(trust ? [['trust', (trust.isComplete ? String : paint.yellow)(trust.summary)]] : []),
    ...(tiers && model?.routing
      ? [['subagents', plain(TIERS.map((tier) => `${tier} ${tiers[tier]}`).join(', '))]]
      : []),
    ...(unusedModels.length > 0 ? [['not used', paint.dim(plain(unusedModels.join(', ')))]] : []),
    [
      'judge',
      plain(judgeModel) +
        (status.judgeFellBack
          ? `, since the provider lacks our default. To choose: ${otwCommand(app)} config set judge.${host} MODEL`
          : ''),
    ],
  ])
}

function judge({ judge, queue }: Status): string[] {
  const waiting = `${queue} queued`
  if (!judge) return [waiting]
  if (judge.mode === 'offline') return [`offline, so no model is called; ${waiting}`]
  const today = `${counted(judge.callsToday, 'call')} and ${counted(judge.tokensToday, 'token')} today`
  return [`${waiting}; ${today} (the background limit is ${judge.dailyLimit} calls)`]
}
