import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { unlessMissing } from '../store/files.ts'
import type { App } from './app.ts'

/** A page is one HTML file that holds its own script and style. */
export function readWebPage({ dist }: App, name: 'page' | 'demo'): string {
  const file = join(dist, `${name}.html`)
  const html = unlessMissing(() => readFileSync(file, 'utf8'))
  if (html === undefined) throw new Error(`${file} is missing; install Off the Wall again`)
  return html
}
