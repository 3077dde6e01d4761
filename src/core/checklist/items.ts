import { tidy } from '../text/clip.ts'
import type { ChecklistItem, Severity } from './built-in.ts'

/** An item, and where its lines lie in the block's body. `end` is before the last line end. */
export type PlacedItem = ChecklistItem & { start: number; end: number }

const BULLET = /^\s*(?:[-*+•]|\d{1,3}[.)])\s+(?:\[[ x]?\]\s*)?/i
const SOURCES = /<!--\s*otw:from\s([\w\s,-]*)-->/i
const SEVERITY = /\b(?:EXTREME|HIGH|MEDIUM)\b/i

/** `HIGH: a; b`, `**HIGH** a`, `[HIGH] a` or `HIGH, must fix: a`, but not "High contrast is missing". */
const LABEL =
  /^(?:[*_[(]{1,2}(extreme|high|medium)\b[^*_\])]{0,30}[*_\])]{1,2}:?|(extreme|high|medium)(?:[,(\s]{2}[^:]{0,30})?(?::|$))\s*/i

const severityIn = (text: string): Severity | undefined =>
  SEVERITY.exec(text)?.[0].toLowerCase() as Severity | undefined

/**
 * Reads a block as people edit it: any kind of bullet, wrapped lines, and a severity in a heading or at
 * the start of a line. An item under no severity counts as high.
 */
export function readItems(body: string): PlacedItem[] {
  const items: PlacedItem[] = []
  let section: Severity = 'high'
  let previous: PlacedItem | undefined
  for (const { 0: line, index: start = 0 } of withoutComments(body).matchAll(/[^\r\n]+/g)) {
    const end = start + line.length
    const corrections = SOURCES.exec(line)?.[1]?.match(/[\w-]+/g) ?? []
    const content = tidy(line.replace(BULLET, '').replace(SOURCES, '')).normalize('NFC')
    const label = LABEL.exec(content)?.[0] ?? ''
    const text = content.slice(label.length)
    if (/^\s*#{1,6}\s/.test(line) || (label && !text)) {
      section = severityIn(content) ?? 'high'
      previous = undefined
    } else if (text && (label || BULLET.test(line))) {
      if (label && !BULLET.test(line)) section = severityIn(label) ?? section
      previous = { severity: severityIn(label) ?? section, text, corrections, start, end }
      items.push(previous)
    } else if (previous && start - previous.end <= 2 && /^\s/.test(line)) {
      previous.text = `${previous.text} ${text}`.trim()
      previous.corrections.push(...corrections)
      previous.end = end
    }
  }
  return items
}

/** Blanks what someone commented out, so that positions stay the same. */
function withoutComments(body: string): string {
  return body.replace(/<!--(?!\s*otw:from\s)[\s\S]*?(?:-->|$)/gi, (comment) => comment.replace(/./g, ' '))
}
