export type WritingSystem = 'alphabet' | 'hangul' | 'katakana' | 'han'

/** Letters of one script in a row, in lower case. */
export type LetterRun = {
  text: string
  script: WritingSystem
  /** The characters since the last run: 0 inside a name such as `GitHub`, 1 after a space or hyphen. */
  gap: number
}

/** Scans by hand, since each regular expression would cost a hook more to compile than this takes to run. */
export function runsOf(raw: string): LetterRun[] {
  const text = needsNormalising(raw) ? raw.normalize('NFKC') : raw
  const runs: LetterRun[] = []
  let lastEnd = Number.NEGATIVE_INFINITY
  for (let start = 0; start < text.length; ) {
    const script = scriptOf(text.charCodeAt(start))
    let end = start + 1
    if (script) {
      while (continues(text, end, script) && !startsHump(text, end)) end++
      const letters = text.slice(start, end).toLowerCase()
      runs.push({ text: withoutApostrophe(letters), script, gap: start - lastEnd })
      lastEnd = end
    }
    start = end
  }
  return runs
}

/** Hiragana is mostly grammar, and is passed over. */
function scriptOf(code: number): WritingSystem | undefined {
  if (code < 0xc0) return isLower(code | 0x20) || (code >= 0x30 && code <= 0x39) ? 'alphabet' : undefined
  if (code < 0x2000) return 'alphabet'
  if (code >= 0xac00 && code <= 0xd7a3) return 'hangul'
  if ((code >= 0x30a1 && code <= 0x30fa) || code === 0x30fc) return 'katakana'
  return (code >= 0x4e00 && code <= 0x9fff) || code === 0x3005 ? 'han' : undefined
}

const isLower = (code: number): boolean => code >= 0x61 && code <= 0x7a

function continues(text: string, at: number, script: WritingSystem): boolean {
  const code = text.charCodeAt(at)
  const isApostrophe = code === 0x27 || code === 0x2019
  return isApostrophe
    ? script === 'alphabet' && isLower(text.charCodeAt(at + 1) | 0x20)
    : scriptOf(code) === script
}

function startsHump(text: string, at: number): boolean {
  const code = text.charCodeAt(at)
  return code >= 0x41 && code <= 0x5a && isLower(text.charCodeAt(at - 1)) && isLower(text.charCodeAt(at + 1))
}

/** "don't" becomes "dont", as people also type it, and "user's" becomes "users". */
const withoutApostrophe = (letters: string): string => letters.replace("'", '').replace('’', '')

function needsNormalising(text: string): boolean {
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code > 0x7f && (code < 0xac00 || code > 0xd7a3)) return true
  }
  return false
}
