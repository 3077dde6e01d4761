import widthOf from 'fast-string-width'
import { paint } from './terminal.ts'

/** Lines up cells by the room they take on screen, where Korean text is twice as wide as its length. */
export function columns(rows: readonly (readonly string[])[], { indent = '' } = {}): string[] {
  const widths: number[] = []
  for (const row of rows) {
    for (const [index, cell] of row.slice(0, -1).entries())
      widths[index] = Math.max(widths[index] ?? 0, widthOf(cell))
  }
  const padded = (cell: string, index: number): string =>
    cell + ' '.repeat(Math.max(0, (widths[index] ?? 0) - widthOf(cell)))
  return rows.map((row) => (indent + row.map(padded).join('  ')).trimEnd())
}

/** A table under its title, or nothing if it has no rows. */
export function section(title: string, rows: string[][]): string[] {
  return rows.length > 0 ? [paint.bold(title), ...columns(rows, { indent: '  ' })] : []
}

/** A bar of up to `width` cells. Anything above zero shows. */
export function bar(value: number, most: number, width = 24): string {
  return '█'.repeat(value > 0 ? Math.max(1, Math.round((value / most) * width)) : 0)
}
