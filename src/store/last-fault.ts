import { dataFile } from './data-files.ts'
import { readFields } from './files.ts'
import { replaceFile } from './write-file.ts'

export type Fault = { at: number; where: string; reason: string }

const faultFile = (dataDir: string): string => dataFile(dataDir, 'last-fault.json')

export function saveFault(dataDir: string, fault: Fault): void {
  replaceFile(faultFile(dataDir), JSON.stringify(fault))
}

export function readFault(dataDir: string): Fault | undefined {
  return readFields(faultFile(dataDir)) as Fault | undefined
}
