import type { Failures } from '../core/capture/back-off.ts'
import { dataFile } from './data-files.ts'
import { readFields } from './files.ts'
import { replaceFile } from './write-file.ts'

export type JudgeError = Failures & { cause: string; reason: string }

/** Mostly the worker writes this. Two writers at once can lose one count, which does no harm. */
export type JudgeState = {
  /** The local date on which `calls` background calls were made. */
  day: string
  calls: number
  /** A host's entry goes with its next good answer. */
  errors: Partial<Record<string, JudgeError>>
  /** The same for the review's reader. */
  readerFailures?: Partial<Record<string, Failures>>
  /** When each host last answered. */
  answeredAt?: Partial<Record<string, number>>
  /** For each record that the judge was asked to label and did not, how often. */
  refusals?: Record<string, number>
  /** The store's signature when no record was left that needed labels. */
  labelledAt?: string
  /** The store's signature when no project was due for tidying. */
  tidiedAt?: string
  /** For each project and host, the number of corrections when they were last tidied. */
  tidied?: Record<string, number>
}

const stateFile = (dataDir: string): string => dataFile(dataDir, 'judge.json')

export function readJudgeState(dataDir: string): JudgeState {
  return { day: '', calls: 0, errors: {}, ...readFields(stateFile(dataDir)) }
}

export function updateJudgeState(dataDir: string, change: (state: JudgeState) => Partial<JudgeState>): void {
  const state = readJudgeState(dataDir)
  replaceFile(stateFile(dataDir), JSON.stringify({ ...state, ...change(state) }))
}
