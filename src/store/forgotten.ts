import { readFileSync } from 'node:fs'
import { dataFile } from './data-files.ts'
import { unlessMissing } from './files.ts'
import { appendLine } from './write-file.ts'

const forgottenFile = (dataDir: string): string => dataFile(dataDir, 'forgotten.txt')

/** The fingerprints of forgotten quotes, by which seeding knows not to bring them back. */
export function readForgotten(dataDir: string): Set<string> {
  return new Set(unlessMissing(() => readFileSync(forgottenFile(dataDir), 'utf8'))?.match(/\S+/g))
}

export function addForgotten(dataDir: string, fingerprints: readonly string[]): void {
  if (fingerprints.length > 0) appendLine(forgottenFile(dataDir), fingerprints.join('\n'))
}
