import type { App } from '../app/app.ts'
import { describeUnreadableLines } from '../app/corrections/unreadable.ts'
import { printAside } from './terminal.ts'

export function warnOfUnreadableLines(app: App, lines: readonly number[]): void {
  if (lines.length > 0) printAside(`otw: ${describeUnreadableLines(app, lines)}`)
}
