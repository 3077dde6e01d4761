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

const askedFile = (home: string, host: string): string => join(home, `models-${host}.json`)

export function readAskedModels(home: string, host: string): AskedModels | undefined {
  const fields = readFields(askedFile(home, host))
  return Array.isArray(fields?.models) ? (fields as AskedModels) : undefined
}

export function saveAskedModels(home: string, host: string, asked: AskedModels): void {
  replaceFile(askedFile(home, host), JSON.stringify({ ...readAskedModels(home, host), ...asked }))
}

export function rememberJudge(home: string, host: string, judge: string | undefined): void {
  saveAskedModels(home, host, { at: 0, models: [], ...readAskedModels(home, host), judge })
}
