import type { App } from '../app/app.ts'
import { judgeModel } from '../app/judge/ask-model.ts'
import type { JudgePlan, ReportPlan } from '../app/report/plan.ts'
import { groupBy } from '../core/group-by.ts'
import { counted } from '../core/text/plural.ts'
import { plain } from '../core/text/printable.ts'
import { bar } from './columns.ts'
import { paint } from './terminal.ts'

const BAR_WIDTH = 24
const NAMED_FILES = 3

/** What was read, what was skipped, and what is about to be sent where. */
export function planLines(app: App, plan: ReportPlan, days: number): string[] {
  const { found, newest, sessions, routine, cached, judges } = plan
  const period = days > 0 ? ` in the last ${counted(days, 'day')}` : ''
  if (found === 0) {
    return [
      `Found no typed messages${period}. Looked in:`,
      ...plan.searched.map((folder) => `  ${shortPath(app, folder)}`),
      ...skippedLines(app, plan),
    ]
  }
  const taken =
    newest.length < found ? ` Taking the newest ${newest.length} of ${found}; --max takes more.` : ''
  const shares = [
    routine > 0 && `${counted(routine, 'routine reply', 'routine replies')}, such as "yes": no call needed`,
    cached > 0 && `${cached} judged in an earlier run: no call needed`,
    plan.offline && `${newest.length - routine} to the offline detector: nothing leaves this machine`,
    ...judges.map(judgeLine),
    ...searchLines(app, plan),
  ]
  return [
    `Found ${counted(found, 'exchange')} in ${counted(sessions, 'session')}${period}.${taken}`,
    ...shares.filter(Boolean).map((share) => `  ${share}`),
    ...skippedLines(app, plan),
  ]
}

function judgeLine({ host, model, available, batches }: JudgePlan): string {
  const exchanges = `${batches.flat().length} from ${host.title}`
  if (!available)
    return paint.yellow(`${exchanges} cannot be judged: the ${host.command} command is not on the PATH`)
  return `${exchanges} to ${paint.bold(plain(model))} in ${counted(batches.length, 'call')}, on your ${host.command} login, with secrets masked`
}

function searchLines(app: App, { searches }: ReportPlan): string[] {
  const calls = searches.flatMap((search) => search.calls)
  return [...groupBy(calls, ({ host }) => host)].map(
    ([host, own]) =>
      `${counted(own.flatMap(({ requests }) => requests).length, 'message')} from ${host.title} to ${paint.bold(plain(judgeModel(app, host)))} in ${counted(own.length, 'call')}, to find what you keep asking for`,
  )
}

function skippedLines(app: App, { skipped }: ReportPlan): string[] {
  const { damagedLines, oversizedLines, unreadable, ignoredSessions, forgotten } = skipped
  const parts = [
    damagedLines > 0 && counted(damagedLines, 'damaged line'),
    oversizedLines > 0 && counted(oversizedLines, 'oversized line'),
    ignoredSessions > 0 && `${counted(ignoredSessions, 'session')} in ignored folders`,
    forgotten > 0 && counted(forgotten, 'forgotten correction'),
    unreadable.length > 0 && counted(unreadable.length, 'unreadable file'),
  ].filter(Boolean)
  if (parts.length === 0) return []
  const files = unreadable.slice(0, NAMED_FILES).map((file) => `  ${shortPath(app, file)}`)
  return [`Skipped ${parts.join(', ')}${files.length > 0 ? ':' : '.'}`, ...files]
}

export function shortPath({ userHome }: App, path: string): string {
  const below = path.startsWith(userHome) && /^[\\/]/.test(path.slice(userHome.length))
  return plain(below ? `~${path.slice(userHome.length)}` : path)
}

/** A bar that redraws itself on a terminal, and a line for each batch anywhere else. */
export function showProgress(): { update(done: number, total: number): void; clear(): void } {
  const { stderr } = process
  let drawn = false
  return {
    update(done, total) {
      drawn = stderr.isTTY === true
      if (drawn) stderr.write(`\r${bar(done, total, BAR_WIDTH).padEnd(BAR_WIDTH, '░')} ${done}/${total}`)
      else if (done > 0) stderr.write(`Judging: ${done}/${total}\n`)
    },
    clear() {
      if (drawn) stderr.write('\r\u001b[K')
    },
  }
}
