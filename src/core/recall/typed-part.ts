import { head, tail } from '../text/clip.ts'

/** People type before a paste or after it, so this much of each end is read. */
const END_READ = 6000
const MOST_TYPED = 2000

/** Only this much of each end of a line is tested, which bounds the work of every pattern. */
const LINE_END_TESTED = 150

const PASTED_LINES = [
  // Stack frames and the headings of traces.
  /^\s*(?:at \S.*[:(]|at [\w$<>]+\.\S+$|File ".*", line |#?\d+:?\s+(?:0x|\S+::)|from \S+:\d|goroutine \d|\.\.\. \d+ more)/,
  /^\s*(?:Traceback \(|Caused by:|Exception in thread|Uncaught |Unhandled |During handling|thread '|stack backtrace|Node\.js v\d|exit status \d)/,
  /^\s*(?:[\w.$]*(?:Error|Exception|Warning)|error|warning|panic|fatal)(?: ?\[\w+\]| \w+\d)?:/,
  // Logs, test runners and compilers.
  /^\s*\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ]\d|\d\d:\d\d:\d\d|(?:INFO|WARN|WARNING|ERROR|DEBUG|TRACE|FATAL|FAIL|FAILED|PASS)\b|npm (?:ERR|WARN|error|warn)|[EWIDV]\/\w+|E {3})/,
  /^\s*\S+\.\w+[:(]\d+[:,]|^\s*[\w./*()]+\(.*\)$|^\s*(?:> ?)?(?:\d+ +)?[|│]|^\s*[✓✔✗✕×●❯⎯^~]/,
  // Code, data and diffs.
  /[{}[(]\s*$|[)\]'"\w];\s*$|^\s*[}\])]|^\s*"[^"]*": |^(?:@@|diff --git|\+\+\+|---|\$ )|^\s*<\/?\w+.*>$/,
  /^\s*(?:import .*from ['"]|from [\w.]+ import |(?:const|let|var) \w+ =|(?:def|class) \w+.*:$|#include|\/\/ |\/\*)/,
]

/** Where an error that was pasted into a sentence begins. */
const PASTED_TAIL = /\s(?:\w*(?:Error|Exception): |Traceback \(|at \S+ \(\S+:\d).*/

const FENCE = '```'

/**
 * What the person wrote themselves. Pasted code, traces and logs share words with every correction,
 * and would draw quotes to any prompt.
 */
export function typedPart(message: string): string {
  const typed = endsOf(message).map(withoutPastes).join('\n').trim()
  return typed.length > MOST_TYPED ? `${head(typed, MOST_TYPED / 2)}\n${tail(typed, MOST_TYPED / 2)}` : typed
}

/** Without the lines that the cuts run through, which could no longer be told for what they are. */
function endsOf(message: string): string[] {
  if (message.length <= 2 * END_READ) return [message]
  const [start, end] = [head(message, END_READ), tail(message, END_READ)]
  const wholeStart = start.includes('\n') ? start.slice(0, start.lastIndexOf('\n')) : start
  const wholeEnd = end.slice(end.indexOf('\n') + 1)
  const startsFenced = wholeEnd.split(FENCE).length % 2 === 0
  return [wholeStart, startsFenced ? FENCE + wholeEnd : wholeEnd]
}

function withoutPastes(text: string): string {
  const unfenced = text
    .split(FENCE)
    .filter((_, index) => index % 2 === 0)
    .join('\n')
  // One line is taken as typed, which also spares most prompts the cost of compiling the patterns.
  const lines = unfenced.includes('\n') ? unfenced.split(/\n[ \t\r]*\n/).flatMap(typedLines) : [unfenced]
  return lines.map((line) => (line.includes(':') ? line.replace(PASTED_TAIL, '') : line)).join('\n')
}

/** A paste runs from a paragraph's first pasted line to its last, and on through what is indented below. */
function typedLines(paragraph: string): string[] {
  const lines = paragraph.split('\n')
  const pasted = lines.map(isPasted)
  const first = pasted.indexOf(true)
  if (first < 0) return lines
  let end = pasted.lastIndexOf(true) + 1
  while (lines[end]?.startsWith('  ') || lines[end]?.startsWith('\t')) end++
  return [...lines.slice(0, first), ...lines.slice(end)]
}

function isPasted(whole: string): boolean {
  const line = whole.trimEnd()
  const isLong = line.length > 2 * LINE_END_TESTED
  const tested = isLong ? head(line, LINE_END_TESTED) + tail(line, LINE_END_TESTED) : line
  return PASTED_LINES.some((pattern) => pattern.test(tested))
}
