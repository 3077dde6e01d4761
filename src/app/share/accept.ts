import { dirname } from 'node:path'
import { plain } from '../../core/text/printable.ts'
import { withStoreLock } from '../../store/lock.ts'
import type { Project } from '../../store/project.ts'
import { addDecisions, type Decision } from '../../store/team-files.ts'
import type { App } from '../app.ts'
import { authorsId, type ListedShare, listShared, type SharedListing } from './list.ts'
import { repositoryKey } from './team.ts'

export type { Decision }

/** Those with these ids, whatever was decided about them before; with no id, all that wait. */
export function chooseShares(app: App, project: Project, ids: readonly string[] = []): SharedListing {
  const { shares, problems } = listShared(app, project)
  if (ids.length === 0) return { shares: shares.filter(({ state }) => state === 'waiting'), problems }
  const chosen = ids.map((typed) => {
    // The user may type a rule's id from a denial, or a file's id from a pull request.
    const id = typed.replace(/^team-(\w+).*/, '$1')
    const found = shares.find((share) => share.id === id) ?? shares.find(({ file }) => authorsId(file) === id)
    if (found) return found
    throw new Error(`nothing shared here has the id "${plain(typed, 60)}"; its file may have changed since`)
  })
  return { shares: [...new Set(chosen)], problems }
}

/** Decides about the content that was listed, whatever the files hold by now. Call it only with the user's decision. */
export async function decideShares(
  app: App,
  shares: readonly ListedShare[],
  decision: Decision,
): Promise<void> {
  const [first] = shares
  if (!first) return
  const decisions = Object.fromEntries(shares.map(({ digest }) => [digest, decision]))
  await withStoreLock(app, () => addDecisions(app.dataDir, repositoryKey(dirname(first.file)), decisions))
}
