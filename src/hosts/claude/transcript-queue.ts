import { asText, type Fields } from '../../core/json.ts'

type Queued = { text: string; at: number }

/**
 * In older versions a message that the running turn took in leaves only an `enqueue` and a `remove`.
 * Newer ones write it again as a record of its own, which then counts in its place.
 */
export function followQueue() {
  let waiting: Queued[] = []
  let absorbed: Queued[] = []

  return {
    apply({ operation, content, reason }: Fields, at: number): void {
      const text = asText(content) ?? ''
      if (operation === 'enqueue') waiting.push({ text, at })
      else if (operation === 'dequeue') waiting.shift()
      else if (operation === 'popAll') waiting = []
      else if (operation === 'remove') {
        const position = text ? waiting.findIndex((message) => message.text === text) : 0
        const removed = position < 0 ? [] : waiting.splice(position, 1)
        // The versions that give a reason also write the record.
        if (reason === undefined) absorbed.push(...removed)
      }
    },

    delivered(text: string): void {
      absorbed = absorbed.filter((message) => message.text.trim() !== text.trim())
    },

    /** To be asked when the agent next speaks, by when any record of the message has come. */
    takeAbsorbed: (): Queued[] => absorbed.splice(0),
  }
}
