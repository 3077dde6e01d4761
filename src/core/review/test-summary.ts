import { isListed, listOf } from './word-lists.ts'

/** What a test runner's own summary says. */
export type TestSummary = {
  /** Undefined if the runner gives no count, or it was cut off. */
  passed?: number
  failed: number
  skipped: number
  /** The index of the last line that reports a failure, and of the last that reports a pass. -1 for none. */
  failedAt: number
  passedAt: number
  /** It has nothing but counts, such as "2 failed", so a test could have logged it. */
  isBare: boolean
}

type Count = 'passed' | 'failed' | 'skipped' | 'total'

type SummaryLine = Partial<Record<Count, number>> & { index: number; words: string[] }

const OUTCOMES = {
  passed: 'passed passing pass succeeded',
  failed: 'failed failing fail failure failures error errors cancelled',
  skipped: 'skipped skip skips pending ignored deselected excluded filtered incomplete xfailed',
}

const TOTALS = 'total test tests spec specs example examples runs run of'

/** With these a line names itself as a runner's summary. `2 failed` alone could be anyone's log. */
const LABELS = `${TOTALS} # in result passing failing suites files summary`

const OTHER_WORDS = `: , ran executed with out measured assertions assertion warning warnings xpassed finished seconds
  duration ms s todo flaky risky doctest doctests unexpected expected subtests rerun deprecations notices info ok done`

const MAX_LINE_LENGTH = 200

/**
 * Runners word their summaries in many ways, but from few words. A line with any other word in it, such as
 * "batch report: 2 failed, 7 delivered", is something that a test logged.
 */
export function readTestSummary(lines: readonly string[]): TestSummary | undefined {
  let found: SummaryLine[] = []
  for (const [index, line] of lines.entries()) {
    const words = summaryWords(line)
    const counts = words && countsIn(words)
    if (!words || !counts) continue
    if (isLabelled(words)) found = found.filter((earlier) => isLabelled(earlier.words))
    found.push({ ...counts, index, words })
  }
  if (found.length === 0) return undefined

  const ofTests = found.filter(({ words }) => !words.includes('suites') && !words.includes('files'))
  const sum = (count: Count): number | undefined =>
    ofTests.reduce<number | undefined>(
      (all, line) => (count in line ? (all ?? 0) + (line[count] ?? 0) : all),
      undefined,
    )
  const [failed = 0, skipped = 0, total] = [sum('failed'), sum('skipped'), sum('total')]
  // "3 skipped in 0.1s" is a whole summary. "# skipped 3" is one line of a longer one.
  const onlySkipped = ofTests.some(({ words }) =>
    words.some(
      (word, at) =>
        isListed(word, 'skipped deselected') && words[0] !== '#' && at > 0 && words[at + 1] !== ':',
    ),
  )
  const passed =
    sum('passed') ??
    (total === undefined ? (onlySkipped ? 0 : undefined) : Math.max(0, total - failed - skipped))
  const reportsPass = (line: SummaryLine): boolean =>
    !line.failed && (line.passed ?? (line.failed === 0 ? passed : 0) ?? 1) > 0
  return {
    passed,
    failed,
    skipped,
    isBare: !found.some(({ words }) => isLabelled(words)),
    failedAt: found.filter((line) => line.failed).at(-1)?.index ?? -1,
    passedAt: found.filter(reportsPass).at(-1)?.index ?? -1,
  }
}

const isDigit = (letter: string): boolean => letter >= '0' && letter <= '9'
const isNumber = (word: string): boolean => word !== '' && [...word].every(isDigit)
const isLabelled = (words: string[]): boolean =>
  words[0] === 'ok' || words.some((word) => isListed(word, LABELS))

/** The words, numbers, colons and commas of a line. Undefined as soon as one is foreign to a summary. */
function summaryWords(line: string): string[] | undefined {
  if (line.length > MAX_LINE_LENGTH) return undefined
  const words: string[] = []
  let word = ''
  // Maven starts the line with its log level, and .NET ends it with the name of the assembly.
  const [text = ''] = line.replace('[ERROR] Tests run', 'Tests run').split(', Duration: ')
  for (const letter of `${text.toLowerCase()} `) {
    const continuesNumber = '.%'.includes(letter) && isDigit(word[0] ?? '')
    if (isDigit(letter) || (letter >= 'a' && letter <= 'z') || letter >= '\u3040' || continuesNumber) {
      word += letter
      continue
    }
    if (word.endsWith('.')) word = word.slice(0, -1)
    const isKnown =
      isDigit(word[0] ?? '0') ||
      listOf(word, OUTCOMES) ||
      isListed(word, LABELS) ||
      isListed(word, OTHER_WORDS)
    if (!isKnown) return undefined
    if (word !== '') words.push(word)
    word = ''
    if (':='.includes(letter) && words.length > 0) words.push(':')
    else if (',;|('.includes(letter)) words.push(',')
    else if ('#ℹ'.includes(letter) && words.length === 0) words.push('#')
  }
  return words
}

/** A number belongs to the word after it ("2 tests failed") or else to the one before it ("Failures: 2"). */
function countsIn(words: readonly string[]): Partial<Record<Count, number>> | undefined {
  const countOf = (word = ''): Count | undefined => listOf(word, { ...OUTCOMES, total: TOTALS })
  const counts: Partial<Record<Count, number>> = {}
  for (const [at, word] of words.entries()) {
    // "Ran 0 of 3 specs" does not count three that ran.
    if (!isNumber(word) || (words[at - 1] === 'of' && words[at - 2] !== 'out')) continue
    const [next = ',', afterNext] = words.slice(at + 1)
    const before = words[at - 1] === ':' ? words[at - 2] : words[at - 1]
    let count = countOf(next === ',' || afterNext === ':' ? before : next)
    if (count === 'total' && next !== ',') count = listOf(afterNext ?? '', OUTCOMES) ?? count
    if (count) counts[count] = Number(word) + (count === 'total' ? 0 : (counts[count] ?? 0))
  }
  return Object.keys(counts).length > 0 ? counts : undefined
}
