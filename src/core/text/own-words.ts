import { head, tail } from './clip.ts'

/** People type before and after a paste, so this much is read at each end of a long message. */
const END_LENGTH = 2000

const FENCE = '```'

/** A quotation, a prompt or comment sign, a log line, a stack frame, a diff or a line of code. */
const PASTED_LINE =
  /^(?:\t| {4}(?! *[-*\d])|[+]|\s*(?:[>$%❯⎿⏺│|{}<]|\/[/*]|@@|at \S+(?: \(|:\d)|File "|\[?\d[\d/-]*[:T ]\d\d:|\[?(?:ERROR|WARN|INFO|DEBUG|FATAL|FAIL)|npm (?:ERR|error|warn)|\w*(?:[Ee]rror|Exception|fatal|warning|panic)(?: \w+|\[\w+\])?: |\S+:\d+:))|(?:[)\]'"];|[{}])\s*$/

/** The start and the end of a long message, or all of a short one. */
export function typedEnds(text: string): [string] | [string, string] {
  return text.length <= 2 * END_LENGTH ? [text] : [head(text, END_LENGTH), tail(text, END_LENGTH)]
}

/** The lines that a person wrote, as opposed to pasted. Each is an exact span of `text`. */
export function ownLines(text: string): string[] {
  const [start, end = ''] = typedEnds(text)
  // The end may begin inside a fence, so its fences are counted from the last.
  const stretches = [
    ...outsideFences(start.split(FENCE)),
    ...outsideFences(end.split(FENCE).reverse()).reverse(),
  ]
  return stretches.flatMap((stretch) => stretch.split('\n')).filter((line) => line.trim() && !isPasted(line))
}

const outsideFences = (parts: string[]): string[] => parts.filter((_, index) => index % 2 === 0)

const isPasted = (line: string): boolean => PASTED_LINE.test(line)

/** Words in backticks or double quotes are mentioned, not said. Each such span becomes one `_`. */
export function withoutMentions(line: string): string {
  return line.replace(/`[^`]*`|"[^"]*"|“[^“”]*”/g, '_').replaceAll('’', "'")
}
