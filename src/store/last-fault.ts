import { dataFile } from './data-files.ts'
import { readFields } from './files.ts'
import { replaceFile } from './write-file.ts'

export type Fault = { at: number; where: string; reason: string }

const faultFile = (home: string): string => dataFile(home, 'last-fault.json')

export function saveFault(home: string, fault: Fault): void {
  replaceFile(faultFile(home), JSON.stringify(fault))
}

export function readFault(home: string): Fault | undefined {
  return readFields(faultFile(home)) as Fault | undefined
}
