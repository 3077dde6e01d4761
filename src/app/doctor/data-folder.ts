import { accessSync, constants, existsSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { type DoctorResult, failure, fine, skipped, warning } from '../../core/diagnosis.ts'
import { counted } from '../../core/text/plural.ts'
import { configFile } from '../../store/config-file.ts'
import { correctionsFile, readStore, storeSignature } from '../../store/corrections-file.ts'
import { dataEntries, dataFile } from '../../store/data-files.ts'
import { errorCode, removeFile, statOf } from '../../store/files.ts'
import { indexFile, isIndexCurrent } from '../../store/index-file.ts'
import { isSyncStateDamaged } from '../../store/sync-state.ts'
import { replaceFile } from '../../store/write-file.ts'
import type { App } from '../app.ts'
import { describeStrayCopies, listedLines } from '../corrections/unreadable.ts'
import { otwCommand } from '../installation.ts'
import { refreshIndex } from '../recall/refresh-index.ts'
import { describeUnknownHosts } from '../settings.ts'

const OPEN_TO_OTHERS = 0o077

export function checkConfig(app: App): DoctorResult {
  const { configProblem, dataDir } = app
  const file = configFile(dataDir)
  const passedOver = describeUnknownHosts(app)
  if (!configProblem && passedOver) return warning(passedOver, 'Update otw, or correct the name.')
  if (!configProblem) return fine(existsSync(file) ? 'valid' : 'none, so the defaults hold')
  return failure(configProblem, `Correct or delete ${file}. Until then, all but the guards is off.`)
}

export function checkPermissions({ dataDir }: App): DoctorResult {
  try {
    if (!existsSync(dataDir)) {
      accessSync(nearestExisting(dataDir), constants.W_OK)
      return fine(`${dataDir} will be made at first use`)
    }
    // Permission bits do not tell of a full disk or a read-only mount.
    const probe = join(dataDir, `doctor.${process.pid}.tmp`)
    replaceFile(probe, 'probe')
    removeFile(probe)
    // A config that is managed elsewhere may well be read-only.
    for (const { path, file } of dataEntries(dataDir))
      if (file && path !== configFile(dataDir) && existsSync(path))
        accessSync(path, constants.R_OK | constants.W_OK)
  } catch (cause) {
    const fix = 'Make it yours and writable, free some disk space, or set OTW_HOME to another folder.'
    return failure(`cannot write in ${dataDir} (${errorCode(cause)})`, fix)
  }
  if (process.platform !== 'win32' && statSync(dataDir).mode & OPEN_TO_OTHERS) {
    return warning(`other users can look into ${dataDir}`, `Run: chmod 700 "${dataDir}"`)
  }
  return fine(`${dataDir} is writable`)
}

export function checkStore({ dataDir }: App): DoctorResult {
  const { corrections, quarantined, unreadableLines: lines } = readStore(dataDir)
  const held = `${corrections.length} recallable, ${quarantined.length} quarantined`
  if (lines.length === 0) return fine(held)
  return failure(
    `${held}, ${counted(lines.length, 'unreadable line')} (${listedLines(lines)})`,
    `In ${correctionsFile(dataDir)}, make each of those one JSON object with a "quote", in UTF-8, or delete it.`,
  )
}

/** The index is derived, so a stale one is simply rebuilt, as the next prompt would have it. */
export function checkIndex(app: App): DoctorResult {
  if (storeSignature(app.dataDir) === '') return skipped('nothing to index yet')
  if (app.configProblem) return skipped('not used while the config is invalid')
  if (isIndexCurrent(app.dataDir, app.settings.scope)) return fine('current')
  refreshIndex(app)
  if (isIndexCurrent(app.dataDir, app.settings.scope)) return fine('was out of date, and has been rebuilt')
  return failure('cannot be rebuilt', `Delete ${indexFile(app.dataDir)}, then run: ${otwCommand(app)} doctor`)
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path))
}

/** The user's other files, and copies of them whose words are not in use. */
export function checkUserFiles(app: App): DoctorResult {
  for (const { path, file } of dataEntries(app.dataDir)) if (file?.kind === 'user') statOf(path)
  if (isSyncStateDamaged(app.dataDir))
    return failure(
      `${dataFile(app.dataDir, 'sync.json')} is damaged, so this machine does not sync`,
      `Name the target again: ${otwCommand(app)} sync TARGET`,
    )
  const [copy] = describeStrayCopies(app)
  return copy
    ? warning(copy, 'Take what you need from it, and then delete it.')
    : fine('no conflicting copies')
}
