import type { Fields } from '../../core/json.ts'
import { textIn } from '../common/transcripts/tool-calls.ts'

type Queued = { text: string; at: number }

/**
 * In older versions a message that the running turn took in leaves only an `enqueue` and a `remove`.
 * Newer ones write it again as a record of its own, which then counts in its place.
 *
 * A `remove` or `dequeue` often names no message, and the host does not take them in order. So a
 * message counts as taken in if a `remove` came after it and no record of its own did.
 */
export function followQueue() {
  let waiting: Queued[] = []
  let absorbed: Queued[] = []
  const without = (messages: Queued[], text: string): Queued[] =>
    messages.filter((message) => message.text.trim() === '' || !text.includes(message.text.trim()))

  return {
    apply({ operation, content, reason }: Fields, at: number): void {
      const text = textIn(content)
      if (operation === 'enqueue') waiting.push({ text, at })
      else if (operation === 'popAll') waiting = []
      else if (operation === 'remove') {
        const removed = waiting.filter((message) => text === '' || message.text === text)
        waiting = waiting.filter((message) => !removed.includes(message))
        // The versions that give a reason also write the record.
        if (reason === undefined) absorbed.push(...removed)
      }
    },

    /** Several waiting messages can arrive in one record. */
    delivered(text: string): void {
      waiting = without(waiting, text)
      absorbed = without(absorbed, text)
    },

    /** To be asked when the agent next speaks or the turn ends, by when any record of the message has come. */
    takeAbsorbed: (): Queued[] => absorbed.splice(0),
  }
}
