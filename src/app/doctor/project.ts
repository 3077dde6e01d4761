import { type DoctorResult, fine, warning } from '../../core/diagnosis.ts'
import { mendHiddenInstructions } from '../review/hidden-instructions.ts'

/** Mends at once, since until then every session of the whole team runs without its instructions. */
export function checkInstructions(folder: string): DoctorResult {
  const [mended] = mendHiddenInstructions(folder)
  if (!mended) return fine('none is hidden by a file of ours')
  const { host, hiding, hidden } = mended
  return warning(
    `${hiding} held only our checklist, and kept ${host.title} from reading ${hidden}; the checklist has moved there`,
    'If the deleted file was committed, commit this change too.',
  )
}
