import type { Markup } from '../../core/conversation/authorship.ts'

/** The editor extension and the desktop app put a list of files, or the open page, before the request. */
const PREAMBLE =
  /^\s*(?:#+ (?:Files mentioned by the user|Context from my IDE setup)|<in-app-browser-context[\s>])/i
const REQUEST_HEADING = /(?:^|(?<=>))#+ My request[^:\n]*:?/gim

/** The desktop app sends a skill that was picked from its menu as a link. */
const PICKED_SKILL = /^\[(\$[\w:-]+)\]\([^\n]*?SKILL\.md\)/

export const codexMarkup: Markup = {
  machineOpenings: [
    '# agents.md instructions',
    '<permissions instructions>',
    '<skill>',
    '<instructions>',
    '<automation>',
  ],
  unwrap(raw) {
    const request = raw.includes('#') && PREAMBLE.test(raw) ? afterLastHeading(raw) : raw
    return request.includes('SKILL.md') ? request.trim().replace(PICKED_SKILL, '$1') : request
  },
}

/** The last, because a page or a file name can hold such a heading too. */
function afterLastHeading(text: string): string {
  const heading = [...text.matchAll(REQUEST_HEADING)].at(-1)
  return heading ? text.slice(heading.index + heading[0].length) : ''
}
