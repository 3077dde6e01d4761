import { type DoctorResult, fine, warning } from '../../core/diagnosis.ts'
import { mendHiddenInstructions } from '../review/hidden-instructions.ts'

/** Repairs as well as checks: while our file hides the project's instructions, every session runs without them. */
export function checkInstructions(folder: string): DoctorResult {
  const [mended] = mendHiddenInstructions(folder)
  if (!mended) return fine('none is hidden by a file of ours')
  const { host, hiding, hidden } = mended
  return warning(
    `${hiding} held only our checklist, and kept ${host.title} from reading ${hidden}; the checklist has moved there`,
    'If the deleted file was committed, commit this change too.',
  )
}
