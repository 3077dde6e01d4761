import { shortId } from '../../core/text/short-id.ts'
import type { Slot } from '../../store/sessions.ts'

/** What the prompt and Stop hooks know of the turn so far. */
export type Turn = {
  id?: string
  /** No Stop has come since the last prompt. */
  running: boolean
  /** The last prompt came from someone whose words may be stored. The fields below are empty otherwise. */
  capturing: boolean
  project?: string
  request: string
  answer: string
  /** Where the part of the transcript begins that has not been searched for typed rejections. */
  from: number
  /** The `promptHash` of each prompt that a schedule will send. */
  scheduled: string[]
}

export const TURN: Slot<Turn> = {
  name: 'turn',
  lasts: 'session',
  empty: { running: false, capturing: false, request: '', answer: '', from: 0, scheduled: [] },
}

export const promptHash = (prompt: string): string => shortId(prompt.trim())
