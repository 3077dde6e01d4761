import type { Listed, Sibling } from '../app/corrections/list.ts'
import type { Correction } from '../core/corrections/correction.ts'
import { marksOf } from '../core/corrections/marks.ts'
import { counted } from '../core/text/plural.ts'
import { plain } from '../core/text/printable.ts'
import { calendarDate } from '../core/time.ts'
import { columns } from './columns.ts'
import { paint } from './terminal.ts'

type Row = Correction & Partial<Listed>

const QUOTE_LENGTH = 100

/** One line per correction: id, date, marks and words. */
export function correctionRows(corrections: readonly Row[], indent = ''): string[] {
  const rows = corrections.map((correction) => {
    const marks = marksOf(correction)
    return [
      paint.cyan(plain(correction.id)),
      paint.dim(correction.at > 0 ? calendarDate(correction.at) : 'undated'),
      correction.kind ?? paint.dim('-'),
      plain(correction.quote, QUOTE_LENGTH) + (marks ? paint.dim(`  (${marks})`) : ''),
    ]
  })
  return columns(rows, { indent })
}

export function siblingLines(siblings: readonly Sibling[], fate: string): string[] {
  return siblings.map(
    ({ folder, corrections }) =>
      `${counted(corrections, 'correction')} in ${plain(folder)}, another folder of this repository, ${fate}`,
  )
}
