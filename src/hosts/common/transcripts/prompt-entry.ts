import { type Markup, readMessage } from '../../../core/conversation/authorship.ts'
import type { Entry } from '../../../core/conversation/entry.ts'

/** A prompt as the person typed it. `wasExpanded` says that the host ran it as a command. */
export function promptEntry(
  typed: string,
  markup: Markup,
  { wasExpanded, at, id }: { wasExpanded: boolean; at: number; id?: string },
): Entry {
  const message = readMessage(typed, markup)
  if (message.from === 'person') return { kind: 'typed', text: message.text, via: 'prompt', at, id }
  if (message.from === 'command' && !wasExpanded)
    return { kind: 'typed', text: message.whole, via: 'prompt', at, id }
  return message.from === 'command' && message.text !== ''
    ? { kind: 'typed', text: message.text, via: 'slash-args', command: message.name, at, id }
    : { kind: 'machine-prompt', at, id }
}
