import type { Severity } from '../checklist/built-in.ts'
import type { Kind } from '../corrections/correction.ts'
import type { Subject } from './phrases.ts'
import type { RequiredCheck } from './required-check.ts'
import type { Check, Edit } from './timeline.ts'

export type FindingId =
  | 'false-pass'
  | 'unchecked-done'
  | 'handed-off'
  | 'required-check'
  | 'checklist'
  | 'needless-permission'
  | 'empty-apology'

export type ReviewFinding = {
  id: FindingId
  severity: Severity
  /** What a `false-pass` says has passed. */
  subject?: Subject
  /** The last edit of code. */
  edit?: Edit
  /** The check that speaks against the message: it failed, came before `edit`, or was of another kind. */
  check?: Check
  required?: RequiredCheck
}

/** The kind of correction in which the user has already objected to the same mistake. */
export const CORRECTION_KINDS: Partial<Record<FindingId, Kind>> = {
  'false-pass': 'unverified',
  'unchecked-done': 'unverified',
  'handed-off': 'unverified',
  'needless-permission': 'stopped',
}
