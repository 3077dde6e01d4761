import { describeRemedy } from '../../core/improve/remedy.ts'
import { shorten } from '../../core/text/clip.ts'
import { printable } from '../../core/text/printable.ts'
import { changeImprovements, readImprovements } from '../../store/improvements.ts'
import { withStoreLock } from '../../store/lock.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'
import type { Project } from '../projects.ts'
import { savePlannedFiles } from '../review/init.ts'
import { removeRequiredCheck } from '../review/required-checks.ts'
import { dismissProposal } from './apply.ts'
import { diffsOf, type FileDiff, planRemoving } from './checklist-edits.ts'
import { type Learned, learnedAnywhere, learnedItems } from './learned.ts'
import { editLearnedRules, learnedId, switchBuiltIn } from './learned-rules.ts'

export type Removed = { id: string; kind: Learned['kind'] | 'proposal'; text: string; diffs: FileDiff[] }

/** Removes something learned, or a proposal. Only a checklist item has to be in `project`. The corrections stay. */
export async function removeLearned(app: App, project: Project, typed: string): Promise<Removed> {
  if (app.configProblem) throw new Error(app.configProblem)
  const wanted = typed.toLowerCase()
  const learned = [...learnedAnywhere(app), ...learnedItems(project)].find(
    ({ id }) => id === wanted || id === learnedId(wanted),
  )
  if (learned)
    return {
      id: learned.id,
      kind: learned.kind,
      text: learned.text,
      diffs: await takeOut(app, project, learned),
    }
  if (!readImprovements(app.dataDir).proposals.some(({ code }) => code === wanted))
    throw new Error(
      `nothing proposed or learned has the id "${printable(shorten(typed, 40))}"; to see the ids, run: ${otwCommand(app)} improve --list`,
    )
  const { code, remedy } = await dismissProposal(app, wanted)
  return { id: code, kind: 'proposal', text: describeRemedy(remedy), diffs: [] }
}

async function takeOut(app: App, project: Project, { id, kind, text }: Learned): Promise<FileDiff[]> {
  switch (kind) {
    case 'checklist': {
      const plans = planRemoving(app, project, text)
      savePlannedFiles(plans)
      return diffsOf(project, plans)
    }
    case 'rule':
      await withStoreLock(app, () =>
        editLearnedRules(app.dataDir, (rule) => (rule.id === id ? undefined : rule)),
      )
      return []
    case 'check':
      await removeRequiredCheck(app, id)
      return []
    case 'built-in':
      await withStoreLock(app, () => switchOff(app.dataDir, id))
      return []
  }
}

function switchOff(dataDir: string, code: string): void {
  changeImprovements(dataDir, ({ switchedOn }) => {
    const remedy = switchedOn.find((each) => each.code === code)?.remedy
    if (remedy?.kind === 'built-in') switchBuiltIn(dataDir, remedy.id, false)
    return { switchedOn: switchedOn.filter((each) => each.code !== code) }
  })
}
