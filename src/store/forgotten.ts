import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { appendLine, unlessMissing } from './files.ts'

const forgottenFile = (home: string): string => join(home, 'forgotten.txt')

/** The fingerprints of forgotten quotes, by which seeding knows not to bring them back. */
export function readForgotten(home: string): Set<string> {
  return new Set(unlessMissing(() => readFileSync(forgottenFile(home), 'utf8'))?.split(/\s+/))
}

export function addForgotten(home: string, fingerprints: readonly string[]): void {
  if (fingerprints.length > 0) appendLine(forgottenFile(home), fingerprints.join('\n'))
}
