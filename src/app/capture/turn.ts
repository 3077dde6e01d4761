import type { HostName } from '../../core/conversation/host-name.ts'
import type { Project } from '../../store/project.ts'
import type { Slot } from '../../store/sessions.ts'

/** What the prompt and Stop hooks know of the turn so far. */
export type Turn = {
  id?: string
  /** No Stop has come since the last prompt. */
  running: boolean
  /** Set if the last prompt came from someone whose words may be stored. The texts are empty otherwise. */
  captured?: { host: HostName; sessionId: string; project: Project; transcript?: string }
  request: string
  answer: string
  /** Where the part of the transcript begins that has not been searched for typed rejections. */
  from: number
}

export const TURN: Slot<Turn> = {
  name: 'turn',
  lasts: 'session',
  empty: { running: false, request: '', answer: '', from: 0 },
}
