import { readFileSync } from 'node:fs'
import { dataFile } from './data-files.ts'
import { unlessMissing } from './files.ts'
import { appendLine } from './write-file.ts'

const forgottenFile = (home: string): string => dataFile(home, 'forgotten.txt')

/** The fingerprints of forgotten quotes, by which seeding knows not to bring them back. */
export function readForgotten(home: string): Set<string> {
  return new Set(unlessMissing(() => readFileSync(forgottenFile(home), 'utf8'))?.split(/\s+/))
}

export function addForgotten(home: string, fingerprints: readonly string[]): void {
  if (fingerprints.length > 0) appendLine(forgottenFile(home), fingerprints.join('\n'))
}
