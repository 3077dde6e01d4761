import { head, tail } from '../text/clip.ts'

/** People type before a paste or after it, so this much of each end is read. */
const END_READ = 6000
const LONGEST_LINE = 1200
const MOST_TYPED = 2000

const PASTED_LINE = new RegExp(
  [
    // Stack frames and the headings of traces.
    /^\s*(?:at \S.*[:(]|at [\w$<>]+\.\S+$|File ".*", line |#?\d+:?\s+(?:0x|\S+::)|from \S+:\d|goroutine \d|\.\.\. \d+ more)/,
    /^\s*(?:Traceback \(|Caused by:|Exception in thread|Uncaught |Unhandled |During handling|thread '|stack backtrace|Node\.js v\d|exit status \d)/,
    /^\s*(?:[\w.$]*(?:Error|Exception|Warning)|error|warning|panic|fatal|note)(?: ?\[\w+\]| \w+\d)?:/,
    // Logs, test runners and compilers.
    /^\s*\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ]\d|\d\d:\d\d:\d\d|(?:INFO|WARN|WARNING|ERROR|DEBUG|TRACE|FATAL|FAIL|FAILED|PASS)\b|npm (?:ERR|WARN|error|warn)|[EWIDV]\/\w+|E {3})/,
    /^\s*\S+\.\w+[:(]\d+[:,]|^\s*[\w./*()]+\(.*\)$|^\s*>? ?\d+ +[|│]|^\s*[✓✔✗✕×●❯⎯^~]/,
    // Code, data and diffs.
    /[{}[(]\s*$|[)\]'"\w];\s*$|^\s*[}\])]|^\s*"[^"]*": |^(?:@@|diff --git|\+\+\+|---|\$ )|^\s*<\/?\w+.*>$/,
    /^\s*(?:import .*from ['"]|from [\w.]+ import |(?:const|let|var) \w+ =|(?:def|class) \w+.*:$|#include|\/\/ |\/\*)/,
    /^(?:\t| {4})\s*(?![-*•] |\d+[.)] )\S/,
  ]
    .map(({ source }) => source)
    .join('|'),
)

/** Where an error that was pasted into a sentence begins. */
const PASTED_TAIL = /\s(?:\w+(?:Error|Exception): |Error: |Traceback \(|at \S+ \(\S+:\d).*/

/**
 * What the person wrote themselves. Pasted code, traces and logs share words with every correction,
 * and would draw quotes to any prompt.
 */
export function typedPart(message: string): string {
  const ends =
    message.length > 2 * END_READ
      ? [head(message, END_READ), tail(message, END_READ).replace(/^.*\n/, '')]
      : [message]
  const fencedAtTail = ends.length > 1 && (ends[1] ?? '').split('```').length % 2 === 0
  const typed = ends
    .map((end, index) => withoutPastes(index === 1 && fencedAtTail ? `\`\`\`${end}` : end))
    .join('\n')
    .trim()
  return typed.length > MOST_TYPED ? `${head(typed, MOST_TYPED / 2)}\n${tail(typed, MOST_TYPED / 2)}` : typed
}

function withoutPastes(text: string): string {
  const unfenced = text
    .split('```')
    .filter((_, index) => index % 2 === 0)
    .join('\n')
  // One line is taken as typed, which also spares most prompts the cost of compiling the patterns.
  if (!unfenced.includes('\n')) return unfenced.includes(':') ? unfenced.replace(PASTED_TAIL, '') : unfenced
  return unfenced
    .split(/\n[ \t\r]*\n/)
    .flatMap((paragraph) => {
      const lines = paragraph
        .split(/\r?\n/)
        .map((line) =>
          line.length > LONGEST_LINE
            ? `${head(line, LONGEST_LINE / 2)} ${tail(line, LONGEST_LINE / 2)}`
            : line,
        )
      const pasted = lines.map((line) => PASTED_LINE.test(line))
      const [first, last] = [pasted.indexOf(true), pasted.lastIndexOf(true)]
      return lines.filter((_, index) => index < first || index > last)
    })
    .map((line) => line.replace(PASTED_TAIL, ''))
    .join('\n')
}
