import { plain } from '../text/printable.ts'
import type { Correction } from './correction.ts'

/** The labels that a list shows after a quote. Empty for an ordinary correction. */
export function marksOf({
  pinned,
  standing,
  global,
  durable,
  judge,
  quarantined,
  reversedBy = [],
}: Correction & { quarantined?: true; reversedBy?: readonly string[] }): string {
  const marks = {
    [`reversed by ${plain(reversedBy[0] ?? '')}`]: reversedBy.length > 0,
    pinned,
    standing: standing && !pinned,
    global,
    'one task': !durable,
    'offline guess': judge === 'offline',
    'never quoted': quarantined,
  }
  return Object.entries(marks)
    .flatMap(([mark, holds]) => (holds ? mark : []))
    .join(', ')
}
