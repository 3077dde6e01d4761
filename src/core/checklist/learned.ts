import type { Result } from '../result.ts'
import { shorten, tidy } from '../text/clip.ts'
import type { Language } from '../text/language.ts'
import { printable } from '../text/printable.ts'
import { maskSecrets } from '../text/secrets.ts'
import { findBlock, lineEndOf, withBody, withNewBlock } from './block.ts'
import { builtInLines, type ChecklistItem, HEADINGS } from './built-in.ts'
import { type PlacedItem, readItems } from './items.ts'

const MAX_ITEM_LENGTH = 200

/**
 * The text of an instruction file (undefined for no file) with one more item at the end of its
 * severity's section. A file without a block gets the built-in one first, and an item that is already
 * there only gains the ids.
 */
export function withLearnedItem(
  file: string | undefined,
  item: ChecklistItem,
  language: Language = 'en',
): Result<string> {
  const found = findBlock(file ?? '')
  if (!found.ok) return found
  if (file === undefined || !found.value)
    return withLearnedItem(withNewBlock(file, builtInLines(language)), item, language)
  const text = asItemText(item.text)
  if (readItems(`- ${text}`).length === 0) return { ok: false, reason: 'a checklist item needs some text' }

  const { body } = found.value
  const lineEnd = lineEndOf(file)
  const items = readItems(body)
  const same = items.find(hasText(text))
  const sibling = items.filter(({ severity }) => severity === item.severity).at(-1)
  const sources = sourcesComment([...(same?.corrections ?? []), ...item.corrections])
  let changed: string
  if (same) {
    const line = body.slice(same.start, same.end).replace(/ ?<!--\s*otw:from\s[\w\s,-]*-->/gi, '')
    changed = body.slice(0, same.start) + line + sources + body.slice(same.end)
  } else if (sibling) {
    const insert = (label: string): string =>
      `${body.slice(0, sibling.end)}${lineEnd}- ${label}${text}${sources}${body.slice(sibling.end)}`
    // In a list that labels each item, the position alone gives no severity.
    const placed = readItems(insert('')).find(hasText(text))?.severity === item.severity
    changed = insert(placed ? '' : `${item.severity.toUpperCase()}: `)
  } else {
    changed = body + ['', HEADINGS[item.severity][language], '', `- ${text}${sources}`, ''].join(lineEnd)
  }
  return { ok: true, value: withBody(file, found.value, changed) }
}

/** The text of an instruction file without the item that has this text. Unchanged if there is none. */
export function withoutLearnedItem(file: string, text: string): Result<string> {
  const found = findBlock(file)
  if (!found.ok) return found
  const block = found.value
  const item = block && readItems(block.body).find(hasText(asItemText(text)))
  if (!item) return { ok: true, value: file }
  const rest = block.body.slice(item.end).replace(/^(?:\r\n?|\n)/, '')
  return { ok: true, value: withBody(file, block, block.body.slice(0, item.start) + rest) }
}

/** One line that can hold no comment, marker or tag, and no `@path`, which Claude Code would import. */
function asItemText(text: string): string {
  return shorten(printable(tidy(maskSecrets(text))).normalize('NFC'), MAX_ITEM_LENGTH)
    .replace(/<(?=[!/?a-z])/gi, '‹')
    .replaceAll('-->', '--›')
    .replace(/(^|\s)(@[^\s`]+)/g, '$1`$2`')
}

function hasText(text: string): (item: PlacedItem) => boolean {
  const wanted = readItems(`- ${text}`)[0]?.text.toLowerCase()
  return (item) => item.text.toLowerCase() === wanted
}

function sourcesComment(ids: readonly string[]): string {
  const valid = [...new Set(ids)].filter((id) => /^\w+(?:-\w+)*$/.test(id))
  return valid.length > 0 ? ` <!-- otw:from ${valid.join(' ')} -->` : ''
}
