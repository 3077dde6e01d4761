import { counted } from '../../core/text/plural.ts'
import { plain, printable } from '../../core/text/printable.ts'
import { readState, type SessionState, writeState } from '../../store/sessions.ts'
import type { App } from '../app.ts'
import { requireProject } from '../projects.ts'
import type { HookContext } from '../session/hook-context.ts'
import { chooseShares, type Decision, decideShares } from '../share/accept.ts'
import type { ListedShare } from '../share/list.ts'
import { previewShares, previewUnshare, removeShares, writeShares } from '../share/share.ts'
import { done } from './views.ts'

const MOST_SHOWN = 10

const SHOWN: SessionState<{ ids: string[] }> = { name: 'shares-shown', lasts: 'session', empty: { ids: [] } }

export async function share(app: App, hook: HookContext, ids: readonly string[]): Promise<string> {
  const planned = await previewShares(
    app,
    requireProject(hook.folder),
    ids.map((id) => ({ id })),
  )
  writeShares(app, planned)
  return [
    ...planned.flatMap(({ file, text }) => [
      done(`Wrote ${plain(file)}:`),
      ...text.trim().split('\n').map(printable),
    ]),
    `Nothing is committed yet. To take it back, type: otw unshare ${ids.join(' ')}`,
  ].join('\n')
}

export function unshare(app: App, hook: HookContext, ids: readonly string[]): string {
  const going = previewUnshare(app, requireProject(hook.folder), ids)
  removeShares(going)
  return going
    .map(({ file }) => done(`Deleted ${plain(file)}. If it was committed, commit this too.`))
    .join('\n')
}

/** With no id it only shows what waits, and `all` means what it showed: nobody accepts words unread. */
export async function decide(
  app: App,
  hook: HookContext,
  decision: Decision,
  ids: readonly string[],
): Promise<string> {
  const project = requireProject(hook.folder)
  const named = ids[0] === 'all' ? readState(app.dataDir, hook, SHOWN).ids : ids
  const { shares, problems } = chooseShares(app, project, named)
  if (named.length > 0) {
    await decideShares(app, shares, decision)
    if (ids[0] === 'all') writeState(app.dataDir, hook, SHOWN, SHOWN.empty)
    return [
      done(`${counted(shares.length, 'shared correction')} ${decision}:`),
      ...shares.flatMap(linesOf),
    ].join('\n')
  }
  if (shares.length === 0) return ['Nothing waits to be accepted here.', ...problems].join('\n')
  const shown = shares.slice(0, MOST_SHOWN)
  writeState(app.dataDir, hook, SHOWN, { ids: shown.map(({ id }) => id) })
  return [
    `${counted(shares.length, 'shared correction waits', 'shared corrections wait')}${shares.length > MOST_SHOWN ? `. The first ${MOST_SHOWN}` : ''}:`,
    ...shown.flatMap(linesOf),
    ...problems,
    'To take these, type: otw accept all',
    'Or name some by id, after accept or decline.',
  ].join('\n')
}

const linesOf = ({ id, author, quote, enforces }: ListedShare): string[] => [
  `  ${id}  ${plain(author)}: "${plain(quote)}"`,
  ...enforces.map((line) => `            and will ${line}`),
]
