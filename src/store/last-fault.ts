import { join } from 'node:path'
import { readFields, replaceFile } from './files.ts'

export type Fault = { at: number; where: string; reason: string }

const faultFile = (home: string): string => join(home, 'last-fault.json')

export function saveFault(home: string, fault: Fault): void {
  replaceFile(faultFile(home), JSON.stringify(fault))
}

export function readFault(home: string): Fault | undefined {
  return readFields(faultFile(home)) as Fault | undefined
}
