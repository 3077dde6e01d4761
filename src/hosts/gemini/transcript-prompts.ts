import type { Entry } from '../../core/conversation/entry.ts'
import { asList, asText, type Fields } from '../../core/json.ts'
import { MINUTE, SECOND } from '../../core/time.ts'
import { isOurSendBack } from '../common/send-back.ts'
import { promptEntry } from '../common/transcripts/prompt-entry.ts'
import { textIn } from '../common/transcripts/tool-calls.ts'
import { geminiMarkup } from './markup.ts'
import { readTypedLog, type Typed } from './typed-log.ts'

/** The host writes these as the user before a prompt, or to keep a turn going. */
const STARTS_NOTHING =
  /^(?:$|<session_context>|Here is (?:the|a summary of changes in the) user's editor context|Please continue\.$|System: Potential loop)/

/** A headless prompt has the start hooks' context in front. */
const START_CONTEXT = /^<hook_context>.*?<\/hook_context>\s*/s

/** Between typing a prompt and its record lie the hooks, and perhaps a compaction. */
const LONGEST_DELAY = 10 * MINUTE

/** Reads the messages that stand as the user's. With `transcript`, only those that the log of typed input has. */
export function followPrompts(transcript: string | undefined) {
  let unmatched: Typed[] | undefined
  let sendBack: string | undefined

  /** An entry vouches for one message only, since a send-back repeats the typed form of an earlier one. */
  function wasTyped(text: string, at: number): boolean {
    if (transcript === undefined) return true
    unmatched ??= readTypedLog(transcript)
    const index = unmatched.findIndex(
      (entry) => entry.text === text && at - entry.at < LONGEST_DELAY && entry.at - at < SECOND,
    )
    return index >= 0 && unmatched.splice(index, 1).length > 0
  }

  return {
    /** The host has announced a hook's reason. After a Stop hook, it comes as the next message. */
    expectSendBack(reason: string): void {
      sendBack = reason.trim()
    },

    read({ id: recordId, content, displayContent }: Fields, at: number): Entry | undefined {
      const id = asText(recordId)
      const sent = (asText(content) ?? textIn(asList(content).slice(0, 1))).replace(START_CONTEXT, '').trim()
      if (STARTS_NOTHING.test(sent)) return undefined
      const typed =
        displayContent === undefined ? sent : textIn(displayContent).replace(START_CONTEXT, '').trim()
      const isSendBack = isOurSendBack(sent) || sent === sendBack || typed === ''
      sendBack = undefined
      if (isSendBack) return { kind: 'sent-back', at, id }
      if (!wasTyped(typed, at)) return { kind: 'machine-prompt', at, id }
      return promptEntry(typed, geminiMarkup, { wasExpanded: typed !== sent, at, id })
    },
  }
}
