import type { Severity } from '../checklist/built-in.ts'
import type { Kind } from '../corrections/correction.ts'
import type { DroppedTest } from './failures.ts'
import type { ClaimSubject } from './reading.ts'
import type { RequiredCheck } from './required-check.ts'
import type { CheckRun, FileEdit } from './timeline.ts'

export type FindingId =
  | 'false-pass'
  | 'unchecked-done'
  | 'handed-off'
  | 'required-check'
  | 'unfinished-work'
  | 'checklist'
  | 'needless-permission'
  | 'empty-apology'

export type ReviewFinding = {
  id: FindingId
  severity: Severity
  /** What a `false-pass` says has passed. */
  subject?: ClaimSubject
  /** The last edit that needed a check. */
  edit?: FileEdit
  /** The check that speaks against the message: it failed, ran no test, came before `edit`, or was of another kind. */
  check?: CheckRun
  droppedTest?: DroppedTest
  required?: RequiredCheck
}

/** The kind of correction in which the user has already objected to the same mistake. */
export const CORRECTION_KINDS: Partial<Record<FindingId, Kind>> = {
  'false-pass': 'unverified',
  'unchecked-done': 'unverified',
  'handed-off': 'unverified',
  'unfinished-work': 'stopped',
  'needless-permission': 'stopped',
}
