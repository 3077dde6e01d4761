import { proposalOf, readProposal, without } from '../../core/improve/proposal.ts'
import { changeImprovements, readImprovements } from '../../store/improvements.ts'
import { withStoreLock } from '../../store/lock.ts'
import { projectAt } from '../../store/project.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'
import { savePlannedFiles } from '../review/init.ts'
import { removeRequiredCheck } from '../review/required-checks.ts'
import { syncSoon } from '../sync/due.ts'
import { diffsOf, type FileDiff, planRemoving } from './checklist-edits.ts'
import type { Learned } from './learned.ts'
import { editLearnedRules, switchBuiltIn } from './learned-rules.ts'
import { putAside } from './proposals.ts'

/** Takes something learned out of force. `code` brings it back, unless a hand edit has made it no valid proposal. */
export async function takeOut(
  app: App,
  project: Project,
  learned: Learned,
): Promise<{ code?: string; diffs: FileDiff[] }> {
  const { id, remedy, corrections, folder = '' } = learned
  const applied = readImprovements(app.dataDir).switchedOn.find(({ code }) => code === id)
  const comeback = readProposal(
    proposalOf(remedy, {
      folder: applied?.folder ?? (projectAt(folder) ? folder : project.folder),
      at: app.now(),
      corrections,
    }),
  )
  // Set aside first, so that a removal which is cut short loses nothing.
  if (comeback) await withStoreLock(app, () => putAside(app.dataDir, comeback, 'removed'))
  return { code: comeback?.code, diffs: await remove(app, project, learned).finally(() => syncSoon(app)) }
}

async function remove(app: App, project: Project, { id, remedy }: Learned): Promise<FileDiff[]> {
  switch (remedy.kind) {
    case 'checklist': {
      const plans = planRemoving(app, project, remedy.text)
      savePlannedFiles(plans)
      return diffsOf(project, plans)
    }
    case 'check':
      await removeRequiredCheck(app, id)
      return []
    case 'built-in':
      await withStoreLock(app, () => {
        switchBuiltIn(app.dataDir, remedy.id, false)
        changeImprovements(app.dataDir, ({ switchedOn }) => ({ switchedOn: without(switchedOn, id) }))
      })
      return []
    default:
      await withStoreLock(app, () =>
        editLearnedRules(app.dataDir, (rule) => (rule.id === id ? undefined : rule)),
      )
      return []
  }
}
