import { join } from 'node:path'
import { readFields } from './files.ts'
import { placesFolder } from './places.ts'
import type { Project } from './project.ts'
import { replaceFile } from './write-file.ts'

/** The last look for corrections that are left out near a folder. `elsewhere` counts other projects' records. */
export type NearbyCheck = { elsewhere: number; told: boolean }

const checkFile = (dataDir: string, { key }: Project): string =>
  join(placesFolder(dataDir), `${key.slice(-32)}.nearby`)

export function readNearbyCheck(dataDir: string, project: Project): Partial<NearbyCheck> | undefined {
  return readFields(checkFile(dataDir, project))
}

export function saveNearbyCheck(dataDir: string, project: Project, check: NearbyCheck): void {
  replaceFile(checkFile(dataDir, project), JSON.stringify(check))
}
