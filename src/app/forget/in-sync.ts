import { existsSync } from 'node:fs'
import { asText } from '../../core/json.ts'
import { deleteItems, dropDeletedSources, idOf, keyFor, kindOf, revised } from '../../core/sync/item.ts'
import { dataFile } from '../../store/data-files.ts'
import { removeFile, removeTree } from '../../store/files.ts'
import { isLocked } from '../../store/lock.ts'
import { type Ledger, ledgerFile, readLedger, withhold, writeLedger } from '../../store/sync-ledger.ts'
import type { App } from '../app.ts'
import { type Eraser, type Erasure, erasureOf } from './erasure.ts'

/* The erasers of what sync and sharing keep. */

function inLedger({ dataDir }: App, change: (ledger: Ledger) => void): Erasure[] {
  return erasureOf([ledgerFile(dataDir)].filter(existsSync), '', (file) => {
    const ledger = readLedger(dataDir)
    if (!ledger) return removeFile(file)
    change(ledger)
    writeLedger(dataDir, ledger)
  })
}

/**
 * Applied after the records are removed. Sync would take a record that outlived its deletion marker for one
 * that the user had restored.
 */
export const inSyncLedger: Eraser = (app, { ids, takesProject, isCopy }) =>
  inLedger(app, ({ items, held, withheld }) => {
    const going = [...held].flatMap(([key, project]) =>
      kindOf(key) === 'correction' && (ids.has(idOf(key)) || takesProject(project)) ? key : [],
    )
    deleteItems(items, going)
    for (const key of going) held.delete(key)
    // Also mark ids that the ledger lacks: another machine may have them, as after an import.
    for (const key of [...ids].map((id) => keyFor('correction', id)))
      if (!items.has(key)) items.set(key, { life: withheld.get(key) ?? 1, deleted: true })
    dropDeletedSources(items)
    for (const [key, item] of items) {
      if (item.deleted) continue
      const source = { project: held.get(key), session: asText(item.value.sessionId) }
      if (isCopy(asText(item.value.about) ?? '', source))
        items.set(key, revised(item, { ...item.value, about: '' }))
    }
  }).map((erasure) => ({ ...erasure, isLast: true }))

/** For `forget --all`: on this machine only, unless it is `everywhere`. */
export function allInSyncLedger(app: App, everywhere: boolean): Erasure[] {
  if (!everywhere) return inLedger(app, (ledger) => withhold(ledger, ledger.items.keys()))
  return inLedger(app, ({ items, held, withheld }) => {
    const lives = [...withheld, ...[...items].map(([key, { life }]) => [key, life] as const)]
    // Learned rules stay in force, as they do here.
    for (const [key, life] of lives.filter(([each]) => ['correction', 'check'].includes(kindOf(each)))) {
      items.set(key, { life, deleted: true })
      held.delete(key)
    }
    withheld.clear()
    dropDeletedSources(items)
  }).map((erasure) => ({ ...erasure, isLast: true }))
}

/** A sync that is running removes the folder when it ends. */
export const inSyncGit: Eraser = ({ dataDir }) =>
  isLocked(dataDir, 'sync') ? [] : erasureOf([dataFile(dataDir, 'sync-git')], '', removeTree)

/** A teammate may have said the same. The cache is made again from the repository. */
export const inTeamCache: Eraser = ({ dataDir }) =>
  erasureOf([dataFile(dataDir, 'team-cache')], '', removeTree)
