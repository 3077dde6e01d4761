import { accessSync, constants, existsSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { counted } from '../../core/text/plural.ts'
import { configFile } from '../../store/config-file.ts'
import { correctionsFile, readStore, storeSignature } from '../../store/corrections-file.ts'
import { errorCode, listFolder, removeFile, replaceFile } from '../../store/files.ts'
import { indexFile, openIndex } from '../../store/index-file.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../otw-command.ts'
import { refreshIndex } from '../recall/refresh-index.ts'
import { type Finding, failure, fine, skipped, warning } from './check.ts'

const NAMED_LINES = 5
const OPEN_TO_OTHERS = 0o077

export function checkConfig({ configProblem, home }: App): Finding {
  const file = configFile(home)
  if (!configProblem) return fine(existsSync(file) ? 'valid' : 'none, so the defaults hold')
  return failure(configProblem, `Correct or delete ${file}. Until then, all but the standard guards is off.`)
}

export function checkPermissions({ home }: App): Finding {
  try {
    if (!existsSync(home)) {
      accessSync(nearestExisting(home), constants.W_OK)
      return fine(`${home} will be made at first use`)
    }
    // Permission bits do not tell of a full disk or a read-only mount.
    const probe = join(home, `doctor.${process.pid}.tmp`)
    replaceFile(probe, 'probe')
    removeFile(probe)
    for (const name of listFolder(home)) {
      const path = join(home, name)
      if (name !== 'config.json' && existsSync(path)) accessSync(path, constants.R_OK | constants.W_OK)
    }
  } catch (cause) {
    const fix = 'Make it yours and writable, free some disk space, or set OTW_HOME to another folder.'
    return failure(`cannot write in ${home} (${errorCode(cause)})`, fix)
  }
  if (process.platform !== 'win32' && statSync(home).mode & OPEN_TO_OTHERS) {
    return warning(`other users can look into ${home}`, `Run: chmod 700 "${home}"`)
  }
  return fine(`${home} is writable`)
}

export function checkStore({ home }: App): Finding {
  const { corrections, quarantined, unreadableLines: lines } = readStore(home)
  const held = `${corrections.length} recallable, ${quarantined.length} quarantined`
  if (lines.length === 0) return fine(held)
  const numbers = lines.slice(0, NAMED_LINES).join(', ') + (lines.length > NAMED_LINES ? ', …' : '')
  return failure(
    `${held}, ${counted(lines.length, 'unreadable line')} (${numbers})`,
    `In ${correctionsFile(home)}, make each of those one JSON object with a "quote", or delete it.`,
  )
}

/** The index is derived, so a stale one is simply rebuilt, as the next prompt would have it. */
export async function checkIndex(app: App): Promise<Finding> {
  if (storeSignature(app.home) === '') return skipped('nothing to index yet')
  if (app.configProblem) return skipped('not used while the config is invalid')
  if (isIndexCurrent(app)) return fine('current')
  await refreshIndex(app)
  if (isIndexCurrent(app)) return fine('was out of date, and has been rebuilt')
  return failure('cannot be rebuilt', `Delete ${indexFile(app.home)}, then run: ${otwCommand(app)} doctor`)
}

function isIndexCurrent({ home, settings }: App): boolean {
  const index = openIndex(home, settings.scope)
  index?.close()
  return index !== undefined
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path))
}
