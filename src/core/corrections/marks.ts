import type { Correction } from './correction.ts'

/** The labels that a list shows after a quote. Empty for an ordinary correction. */
export function marksOf({
  pinned,
  standing,
  global,
  durable,
  judge,
  quarantined,
}: Correction & { quarantined?: true }): string {
  const marks = {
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
