import { join } from 'node:path'
import type { App } from '../app/app.ts'
import { printAside } from './terminal.ts'

const NAMED_LINES = 5

export function describeUnreadableLines(app: App, lines: readonly number[]): string {
  const numbers = lines.slice(0, NAMED_LINES).join(', ') + (lines.length > NAMED_LINES ? ', …' : '')
  const place = `${join(app.home, 'corrections.jsonl')}, ${lines.length > 1 ? 'lines' : 'line'} ${numbers}`
  return `${place}: not one JSON object with a "quote"; kept, but not used`
}

export function warnOfUnreadableLines(app: App, lines: readonly number[]): void {
  if (lines.length > 0) printAside(`otw: ${describeUnreadableLines(app, lines)}`)
}
