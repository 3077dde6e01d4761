import type { Markup } from '../../core/conversation/authorship.ts'

/** What follows is the content of the files that the prompt names with `@`. */
export const FILES_HEADING = '\n--- Content from referenced files ---'

/** How the text begins that one of our slash commands expands to. */
export const COMMAND_MARK = '[off-the-wall command]'

export const geminiMarkup: Markup = {
  machineOpenings: ['system: potential loop detected'],
  unwrap: (raw) => raw.split(FILES_HEADING, 1)[0] ?? '',
}
