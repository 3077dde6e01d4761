import type { Correction } from '../src/core/corrections/correction.ts'
import { sha256Hex } from '../src/core/text/hash.ts'
import type { Project } from '../src/store/project.ts'
import { aCorrection } from '../tests/support/records.ts'
import { BUNDLED_SETS, readRecallSet } from './recall-sets.ts'

const PER_OTHER_PROJECT = 1000
const STANDING = 8

/** The text of a store in which no two quotes are equal: the labelled corrections, each with made-up names added. */
export function generatedStore(project: Project, here: number, elsewhere: number): string {
  const samples = BUNDLED_SETS.flatMap((file) => readRecallSet(file).corrections)
  const others = Array.from(
    { length: elsewhere / PER_OTHER_PROJECT },
    (_, index) => `cwd:${sha256Hex(String(index))}`,
  )
  const lines = Array.from({ length: here + elsewhere }, (_, index) => {
    const { quote, about, cues = [] } = samples[index % samples.length] as Correction
    const borrowed = samples[(index * 31 + Math.floor(index / samples.length)) % samples.length]?.cues ?? []
    const name = `svc${index.toString(36)}`
    const correction = aCorrection({
      quote: `${quote} (in ${name})`,
      about,
      cues: [...cues, ...borrowed.slice(0, 4), name],
      at: Date.UTC(2026, 0) + index * 60_000,
      project: index < here ? project.key : others[index % others.length],
      folder: index < here ? project.folder : '/elsewhere',
      standing: index < STANDING,
    })
    return JSON.stringify({ v: 1, ...correction })
  })
  return `${lines.join('\n')}\n`
}
