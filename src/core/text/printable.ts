import { shorten, tidy } from './clip.ts'

// biome-ignore lint/suspicious/noControlCharactersInRegex: finding control characters is the job
const UNPRINTABLE = /[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g

/** Spells out control and direction characters, so that stored text cannot drive a terminal. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** Someone's text on one line, unable to drive a terminal. All stored text is printed through this. */
export function plain(text: string, length = Number.POSITIVE_INFINITY): string {
  return printable(shorten(tidy(text), length))
}

/** One line that cannot open or close a tag in the host's own markup. */
export function withoutTags(line: string): string {
  return printable(line).replace(/<(?=\/|[a-z]+[-_][a-z])/gi, '\\u003c')
}

/** The same, as a JSON string. */
export function quoted(text: string): string {
  return withoutTags(JSON.stringify(text))
}
