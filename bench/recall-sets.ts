import { readFileSync } from 'node:fs'
import type { Correction } from '../src/core/corrections/correction.ts'
import { aCorrection } from '../tests/support/records.ts'

export type Query = { text: string; relevant: string[] }
export type RecallSet = { corrections: Correction[]; queries: Query[] }

type Row = { id: string; text: string; request: string; cues: string[]; standing: boolean }

export const BUNDLED_SETS = [
  'recall.json',
  'recall-domains.json',
  'recall-data-platform.json',
  'recall-mobile.json',
].map((name) => new URL(`data/${name}`, import.meta.url))

export function readRecallSet(file: URL | string): RecallSet {
  const { corrections, queries }: { corrections: Row[]; queries: Query[] } = JSON.parse(
    readFileSync(file, 'utf8'),
  )
  return {
    corrections: corrections.map(({ id, text, request, cues, standing }) =>
      aCorrection({ id, quote: text, about: request, cues, standing }),
    ),
    queries,
  }
}
