import { savedNotice } from '../../core/capture/saved-notice.ts'
import type { TypedCommand, Verb } from '../../core/capture/typed-command.ts'
import { messageOf } from '../../core/result.ts'
import { SECOND } from '../../core/time.ts'
import type { Reply } from '../../hosts/host.ts'
import { steadyNow } from '../../store/processes.ts'
import { type App, startWorker } from '../app.ts'
import { addCorrection } from '../corrections/add.ts'
import { type Edit, editCorrection } from '../corrections/edit.ts'
import { forget } from '../forget/forget.ts'
import { allowInSession } from '../guard/allow.ts'
import { applyProposal } from '../improve/apply.ts'
import { latestOffer } from '../improve/latest-offer.ts'
import { otwCommand } from '../installation.ts'
import { requireProject } from '../projects.ts'
import type { HookContext } from '../session/hook-context.ts'
import { setPaused } from '../session/pause.ts'
import { latestCorrection, noteLatest } from './latest.ts'
import { decide, share, unshare } from './team.ts'
import { done, listView, quoteOf, statusView, USAGE, whyView } from './views.ts'

/** The user is waiting, and past the hook's time limit the host would send the command to the model. */
const PATIENCE = 10 * SECOND

const LABELS: Record<'global' | 'once' | 'pin' | 'unpin', [Edit, string]> = {
  global: [{ global: true }, 'now holds in all your projects'],
  once: [
    { durable: false, standing: false, pinned: false, global: false },
    'was for one task, and is no longer given as a rule',
  ],
  pin: [{ pinned: true }, 'is pinned, and comes first in every briefing'],
  unpin: [{ pinned: false }, 'is no longer pinned'],
}

/** Does what a person typed as a prompt, and most often answers in place of a turn. Never throws. */
export async function runTypedCommand(opened: App, hook: HookContext, command: TypedCommand): Promise<Reply> {
  const app = {
    ...opened,
    deadline: Math.min(opened.deadline ?? Number.POSITIVE_INFINITY, steadyNow() + PATIENCE),
  }
  try {
    if (command.verb === 'allow') return allowInSession(app, hook, command)
    if (command.verb === 'remember') return { block: await remember(app, hook, command) }
    return { block: await perform(app, hook, command.verb, command.ids) }
  } catch (cause) {
    return { block: `otw ${command.verb} failed: ${messageOf(cause)}` }
  }
}

async function perform(app: App, hook: HookContext, verb: Verb, ids: readonly string[]): Promise<string> {
  switch (verb) {
    case 'help':
      return USAGE
    case 'list':
      return listView(app, hook)
    case 'status':
      return statusView(app, hook)
    case 'why':
      return whyView(app, hook)
    case 'pause':
      setPaused(app, hook, true)
      return done(
        'otw is paused for this session: no capture, recall, routing or review. Guards stay on. To go on, type: otw resume',
      )
    case 'resume':
      setPaused(app, hook, false)
      return done('otw is running again.')
    case 'undo':
    case 'forget':
      return forgetOne(app, hook, ids[0] ?? latestCorrection(app, hook).id)
    case 'global':
    case 'once':
    case 'pin':
    case 'unpin': {
      const [edit, outcome] = LABELS[verb]
      const correction = await editCorrection(app, ids[0] ?? latestCorrection(app, hook).id, edit)
      noteLatest(app, hook, correction.id)
      return done(`${quoteOf(correction)} (${correction.id}) ${outcome}.`)
    }
    case 'apply':
      return eachOf(
        ids.length > 0 ? ids : [requireOffer(app, hook)],
        async (code) => (await applyProposal(app, code)).message,
      )
    case 'share':
    case 'unshare':
      return (verb === 'share' ? share : unshare)(
        app,
        hook,
        ids.length > 0 ? ids : [latestCorrection(app, hook).id],
      )
    case 'accept':
      return decide(app, hook, 'accepted', ids)
    case 'decline':
      return decide(app, hook, 'declined', ids)
  }
}

async function remember(
  app: App,
  hook: HookContext,
  { text, global, pinned }: TypedCommand & { verb: 'remember' },
): Promise<string> {
  const { correction } = await addCorrection(app, requireProject(hook.folder), {
    quote: text,
    global,
    pinned,
  })
  noteLatest(app, hook, correction.id)
  // The worker has the judge write its search keywords.
  if (app.settings.capture) startWorker(app)
  return done(savedNotice(correction))
}

async function forgetOne(app: App, hook: HookContext, id: string): Promise<string> {
  const { corrections, sameWords } = await forget(app, { ids: [id] })
  noteLatest(app, hook, id)
  const others = sameWords.length > 0 ? ` The same words are also in: ${sameWords.join(' ')}` : ''
  const words = corrections.map((correction) => `: ${quoteOf(correction)}`).join('')
  return done(`otw forgot ${id}${words}. The host's own transcript still has it.${others}`)
}

function requireOffer(app: App, hook: HookContext): string {
  const code = latestOffer(app, requireProject(hook.folder))
  if (!code)
    throw new Error(`no offer waits here. To see all proposals, run: ${otwCommand(app)} improve --list`)
  return code
}

/** One that fails does not keep the others from being done. */
async function eachOf(ids: readonly string[], act: (id: string) => Promise<string>): Promise<string> {
  const lines: string[] = []
  for (const id of new Set(ids))
    lines.push(await act(id).then(done, (cause) => `${id} failed: ${messageOf(cause)}`))
  return lines.join('\n')
}
