import { correctionsFile, readStoreBytes } from '../../store/corrections-file.ts'
import { strayCopies } from '../../store/data-files.ts'
import { isUtf8, linesOf } from '../../store/json-lines.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'

const NAMED_LINES = 5

export function listedLines(lines: readonly number[]): string {
  return lines.slice(0, NAMED_LINES).join(', ') + (lines.length > NAMED_LINES ? ', …' : '')
}

/** Names the lines of the store that are kept and not used, and why. */
export function describeUnreadableLines({ dataDir }: App, lines: readonly number[]): string {
  const wanted = new Set(lines)
  const notUtf8Lines = [...linesOf(readStoreBytes(dataDir))].filter(
    ({ number, bytes }) => wanted.has(number) && !isUtf8(bytes),
  )
  const causes = [
    ...(notUtf8Lines.length < lines.length ? ['not one JSON object with a "quote"'] : []),
    ...(notUtf8Lines.length > 0 ? ['not saved as UTF-8'] : []),
  ]
  const place = `${correctionsFile(dataDir)}, ${lines.length > 1 ? 'lines' : 'line'} ${listedLines(lines)}`
  return `${place}: ${causes.join(', or ')}; kept, but not used`
}

export function describeStrayCopies(app: App): string[] {
  return strayCopies(app.dataDir).map((path) => {
    const remedy = /(?:corrections|feedback)[^\\/]*$/.test(path)
      ? ` To take in what it adds, run: ${otwCommand(app)} import "${path}"`
      : ''
    return `${path} is a copy that otw does not read, such as a sync service makes after a conflict.${remedy}`
  })
}
