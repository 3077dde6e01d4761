import type { Markup } from '../../core/conversation/authorship.ts'

export const claudeMarkup: Markup = {
  // These are exact, because a person can also begin with "Stop hook says".
  machineOpenings: [
    '[request interrupted',
    'another claude session sent a message',
    'caveat: the messages below were generated',
    'stop hook feedback:',
    'stop hook additional context:',
    'this session is being continued from a previous conversation',
    'base directory for this skill:',
    'implement the following plan:\n',
    'tool loaded.\n',
  ],
  pasteTag: /<\/?pasted_content id="[^"\n]{0,64}">/,
}
