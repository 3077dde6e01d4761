/** A typed message with what it answers. This is what a judge, model or offline, decides on. */
export type Exchange = {
  /** The start of the person's previous message. Empty for the first message of a session. */
  request: string
  /** The end of what the agent said, and the tool call that was pending if it was cut short. */
  answer: string
  reply: string
  via: 'prompt' | 'interrupt' | 'queued' | 'rejection'
}

/** Stands for a part of a message that is left out, such as a paste. */
export const OMISSION = '\n[… left out by otw …]\n'

/** The same, in a quote. */
export const GAP = ' […] '

export const REQUEST_LENGTH = 300
export const ANSWER_LENGTH = 600
