import { describeRemedy, learnedId } from '../../core/improve/remedy.ts'
import { shorten } from '../../core/text/clip.ts'
import { printable } from '../../core/text/printable.ts'
import { readImprovements } from '../../store/improvements.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'
import type { Project } from '../projects.ts'
import { dismissProposal } from './apply.ts'
import type { FileDiff } from './checklist-edits.ts'
import { type Learned, learnedAnywhere, learnedItems } from './learned.ts'
import { takeOut } from './take-out.ts'

export type Removed = {
  id: string
  kind: Learned['kind'] | 'proposal'
  text: string
  diffs: FileDiff[]
  /** Applying it brings this back. */
  code?: string
}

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
      ...(await takeOut(app, project, learned)),
    }
  if (!readImprovements(app.dataDir).proposals.some(({ code }) => code === wanted))
    throw new Error(
      `nothing proposed or learned has the id "${printable(shorten(typed, 40))}"; to see the ids, run: ${otwCommand(app)} improve --list`,
    )
  const { code, remedy } = await dismissProposal(app, wanted)
  return { id: code, kind: 'proposal', text: describeRemedy(remedy), diffs: [], code }
}
