import type { Correction } from '../../core/corrections/correction.ts'
import { marksOf } from '../../core/corrections/marks.ts'
import { excerptOf } from '../../core/recall/excerpt.ts'
import { counted } from '../../core/text/plural.ts'
import { plain } from '../../core/text/printable.ts'
import { DAY } from '../../core/time.ts'
import { readActivity } from '../../store/activity-log.ts'
import { readFault } from '../../store/last-fault.ts'
import { queuedNames } from '../../store/queue.ts'
import type { App } from '../app.ts'
import { listCorrections } from '../corrections/list.ts'
import { otwCommand, ownVersion } from '../installation.ts'
import { isIgnored, requireProject } from '../projects.ts'
import { explainBriefing } from '../recall/explain.ts'
import { type HookContext, sessionTag } from '../session/hook-context.ts'
import { isPaused } from '../session/pause.ts'
import { listShared } from '../share/list.ts'
import { readTeam } from '../share/team.ts'
import { judgeStatus } from '../status/judge.ts'

/* What the typed commands that only read have to say. It must fit a host's small box for a hook's answer. */

const MOST_ROWS = 12
const QUOTE_LENGTH = 80

export const USAGE = [
  'Usage: otw WORD [ID]. With no id, the latest is meant.',
  '  list, status, why            what is saved, how otw is doing, what the agent was shown',
  '  remember [--global] TEXT     save your words',
  '  undo, forget                 take a correction back',
  '  global, once, pin, unpin     for all projects, for one task only, always first',
  '  allow [session], apply       pass a denial, put a proposal in force',
  '  share, unshare               your corrections, for the whole team',
  '  accept, decline              those of your teammates',
  '  pause, resume                in this session',
].join('\n')

/** Hosts show our answer to a typed command as a blocked prompt, so success needs a mark of its own. */
export const done = (text: string): string => `✓ ${text}`

export const quoteOf = (correction: Correction): string => `"${plain(excerptOf(correction, QUOTE_LENGTH))}"`

function rows(corrections: readonly Correction[], more: string): string[] {
  const shown = corrections.slice(0, MOST_ROWS).map((correction) => {
    const marks = marksOf(correction)
    return `  ${plain(correction.id)}  ${quoteOf(correction)}${marks && ` (${marks})`}`
  })
  return corrections.length > MOST_ROWS
    ? [...shown, `  and ${corrections.length - MOST_ROWS} more. ${more}`]
    : shown
}

const acceptedCount = (app: App, { folder }: HookContext): number => readTeam(app, folder)?.shares.length ?? 0

export function listView(app: App, hook: HookContext): string {
  const { corrections } = listCorrections(app, { project: requireProject(hook.folder) })
  const accepted = acceptedCount(app, hook)
  const ofTeam = accepted > 0 ? [`${accepted} accepted from your team: ${otwCommand(app)} accept --list`] : []
  if (corrections.length === 0)
    return [
      'No corrections here yet. Correct the agent as usual, or type: otw remember TEXT',
      ...ofTeam,
    ].join('\n')
  const heading = `${counted(corrections.length, 'correction')} here, newest first:`
  return [heading, ...rows(corrections, `For all, run: ${otwCommand(app)} list`), ...ofTeam].join('\n')
}

export function statusView(app: App, hook: HookContext): string {
  const project = requireProject(hook.folder)
  const { capture, recall, guard, review } = app.settings
  const { length } = listCorrections(app, { project }).corrections
  const accepted = acceptedCount(app, hook)
  const briefing = explainBriefing(app, project)
  const judge = judgeStatus(app)
  const error = judge.errors.find(({ host }) => host === hook.host.name)
  const fault = readFault(app.dataDir)
  const state = isPaused(app, hook)
    ? 'paused in this session'
    : isIgnored(app, project.folder)
      ? 'set to ignore this folder'
      : 'running'
  return [
    app.configProblem
      ? `otw is off, except for its guards: ${app.configProblem}`
      : `otw ${ownVersion(app)} is ${state}.`,
    `${counted(length, 'correction')} here${accepted > 0 ? `, and ${accepted} from your team` : ''}. ${
      recall && briefing
        ? `A new session is given ${briefing.quotes.length}, about ${briefing.tokens} tokens.`
        : 'Recall is off.'
    }`,
    capture
      ? `Judge: ${error ? `failing (${plain(error.reason)})` : judge.mode}, ${counted(judge.callsToday, 'call')} today, ${queuedNames(app.dataDir).length} waiting.`
      : 'Capture is off.',
    `Guards: ${guard.preset}. Review: ${review.mode}.`,
    ...(fault && app.now() - fault.at < DAY ? [`Last fault: ${plain(fault.reason, 200)}`] : []),
  ].join('\n')
}

const OCCASIONS = {
  review: 'With a send-back',
  action: 'Before a command or an edit',
  prompt: 'At a prompt',
  start: 'In the briefing',
}

export function whyView(app: App, hook: HookContext): string {
  const session = sessionTag(hook)
  const shown = readActivity(app.dataDir).flatMap((entry) =>
    entry.kind === 'shown' && entry.session === session ? entry : [],
  )
  const byId = new Map(listCorrections(app, {}).corrections.map((correction) => [correction.id, correction]))
  const { shares } = listShared(app, requireProject(hook.folder))
  const lines = Object.entries(OCCASIONS).flatMap(([occasion, heading]) => {
    const ids = new Set(shown.flatMap(({ where, ids }) => (where === occasion ? ids : [])).reverse())
    const corrections = [...ids].flatMap((id) => byId.get(id) ?? [])
    return corrections.length > 0
      ? [`${heading}:`, ...rows(corrections, `For the whole briefing, run: ${otwCommand(app)} explain`)]
      : []
  })
  const ofTeam = shares.filter(({ id }) => shown.some(({ ids }) => ids.includes(id)))
  if (ofTeam.length > 0)
    lines.push(
      'From your team:',
      ...ofTeam
        .slice(0, MOST_ROWS)
        .map(({ id, author, quote }) => `  ${id}  ${plain(author)}: "${plain(quote, QUOTE_LENGTH)}"`),
    )
  return lines.length > 0
    ? ['What the agent was shown in this session.', ...lines].join('\n')
    : 'The agent has been shown none of your corrections in this session.'
}
