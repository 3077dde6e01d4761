import { dataFile } from '../../store/data-files.ts'
import { textOrEmpty } from '../../store/files.ts'
import { replaceFile } from '../../store/write-file.ts'

/* `forgotten.txt` has a line for each forgetting, so lifting one line leaves that of another record with the same words. */

export function readFingerprints(dataDir: string): string[] {
  return textOrEmpty(dataFile(dataDir, 'forgotten.txt')).split(/\s+/).filter(Boolean)
}

/** Hold the store lock. */
export function liftFingerprints(dataDir: string, lifted: readonly string[]): void {
  if (lifted.length === 0) return
  const left = readFingerprints(dataDir)
  for (const each of lifted) if (left.includes(each)) left.splice(left.lastIndexOf(each), 1)
  replaceFile(dataFile(dataDir, 'forgotten.txt'), left.map((each) => `${each}\n`).join(''), { flush: true })
}
