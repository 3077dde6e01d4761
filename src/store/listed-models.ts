import { join } from 'node:path'
import type { ListedModel } from '../core/routing/tiers.ts'
import { readFields } from './files.ts'
import { replaceFile } from './write-file.ts'

/** What a host's command listed when we last asked it. A hook has no time to ask. */
export type AskedModels = {
  at: number
  models: ListedModel[]
  /** The model that judges in place of our default, which this provider lacks. */
  judge?: string
}

const askedFile = (dataDir: string, host: string): string => join(dataDir, `models-${host}.json`)

export function readAskedModels(dataDir: string, host: string): AskedModels | undefined {
  const fields = readFields(askedFile(dataDir, host))
  return Array.isArray(fields?.models) ? (fields as AskedModels) : undefined
}

export function saveAskedModels(dataDir: string, host: string, asked: AskedModels): void {
  replaceFile(askedFile(dataDir, host), JSON.stringify({ ...readAskedModels(dataDir, host), ...asked }))
}

export function rememberJudge(dataDir: string, host: string, judge: string | undefined): void {
  saveAskedModels(dataDir, host, { at: 0, models: [], ...readAskedModels(dataDir, host), judge })
}
