import { findBlock } from '../../core/checklist/block.ts'
import { readItems } from '../../core/checklist/items.ts'
import { withLearnedItem } from '../../core/checklist/learned.ts'
import { policyOf } from '../../core/guard/policy.ts'
import type { Fields } from '../../core/json.ts'
import { byIdentity, differing, identityOf, reverted } from '../../core/undo/revert.ts'
import { HOSTS } from '../../hosts/registry.ts'
import { previewStore, rewriteStore, type StoreEditor } from '../../store/corrections-writer.ts'
import { lineOf, readFeedbackLines, rewriteFeedback } from '../../store/feedback-file.ts'
import { logGuard, readGuardLog } from '../../store/guard-log.ts'
import { changeImprovements, readImprovements } from '../../store/improvements.ts'
import { instructionFolders, readInstructionFile } from '../../store/instruction-files.ts'
import { readRequiredChecks, replaceRequiredChecks } from '../../store/required-checks.ts'
import { logSendBack, readSendBackLog } from '../../store/send-back-log.ts'
import { type App, withCurrentSettings } from '../app.ts'
import { addLearnedRule, learnedRules, switchBuiltIn } from '../improve/learned-rules.ts'
import { savePlannedFiles } from '../review/init.ts'
import { instructionPaths } from '../review/project-checklist.ts'

export type Change<T> = { before: T; after: T }

/** One thing that a removal can take from. `putBack` runs under the store lock, and does no harm if run twice. */
export type Part<T> = {
  name: string
  read(app: App): T
  /** Keeps only the removal's own doing, of a large file that others write to as well. */
  narrow?(change: Change<T>): Change<T>
  putBack(app: App, change: Change<T>): void
}

const part = <T>(definition: Part<T>): Part<unknown> => definition

/** A list whose items can be written one by one. */
function listPart<T>(
  name: string,
  read: (app: App) => T[],
  write: (app: App, items: T[]) => void,
): Part<T[]> {
  return {
    name,
    read,
    narrow: ({ before, after }) => keeping(differing(before, after), after),
    putBack(app, { before, after }) {
      const current = read(app)
      const items = differing(reverted(current, before, after), current)
      if (items.length > 0) write(app, items)
    },
  }
}

function keeping<T>(before: T[], after: T[]): Change<T[]> {
  const kept = byIdentity(before)
  return { before, after: after.filter((item) => kept.has(identityOf(item))) }
}

/** As they are stored, with the fields that this version does not know. */
function recordsOf(store: StoreEditor): Fields[] {
  return [...store.lines()].flatMap(({ record }) =>
    record ? { ...record.fields, id: record.correction.id } : [],
  )
}

/** The records with these ids, and those that lose their request because it was one of them. */
function records(ids: readonly string[]): Part<unknown> {
  return part<Fields[]>({
    name: 'records',
    read: ({ dataDir }) => recordsOf(previewStore(dataDir)),
    narrow({ before, after }) {
      const left = byIdentity(after)
      const isTouched = ({ id, about }: Fields): unknown =>
        ids.includes(String(id)) || (about && left.get(id)?.about === '')
      return keeping(before.filter(isTouched), after)
    },
    putBack: ({ dataDir }, { before, after }) =>
      rewriteStore(dataDir, (store) => {
        const touched = byIdentity(before)
        const current = recordsOf(store).filter(({ id }) => touched.has(id))
        const present = byIdentity(current)
        for (const record of differing(reverted(current, before, after), current)) {
          const old = present.get(record.id)
          const cleared = Object.fromEntries(Object.keys(old ?? {}).map((name) => [name, undefined]))
          if (old) store.update(String(record.id), { ...cleared, ...record })
          // A record of version 0.3 is known by having no `v`.
          else store.add({}, { v: undefined, ...record })
        }
      }),
  })
}

const feedback = listPart<Fields>(
  'feedback',
  ({ dataDir }) => readFeedbackLines(dataDir).flatMap(({ row }) => (row ? [row] : [])),
  ({ dataDir }, rows) => rewriteFeedback(dataDir, (lines) => [...lines, ...rows.map(lineOf)]),
)

const denials = listPart(
  'denials',
  ({ dataDir }) => readGuardLog(dataDir),
  ({ dataDir }, entries) => {
    for (const entry of entries) logGuard(dataDir, entry)
  },
)

const sendBacks = listPart(
  'send-backs',
  ({ dataDir }) => readSendBackLog(dataDir),
  ({ dataDir }, entries) => {
    for (const entry of entries) logSendBack(dataDir, entry)
  },
)

const rules = listPart(
  'rules',
  ({ dataDir }) => learnedRules(dataDir),
  ({ dataDir }, changed) => {
    for (const rule of changed) addLearnedRule(dataDir, rule)
  },
)

const builtInRules = listPart(
  'built-in rules',
  (app) => [...policyOf(withCurrentSettings(app).settings.guard).builtIn],
  ({ dataDir }, ids) => {
    for (const id of ids) switchBuiltIn(dataDir, id, true)
  },
)

const checks = listPart(
  'checks',
  ({ dataDir }) => readRequiredChecks(dataDir),
  ({ dataDir }, changed) =>
    replaceRequiredChecks(
      dataDir,
      changed.map(({ id }) => id),
      changed,
    ),
)

const improvements = part({
  name: 'improvements',
  read: ({ dataDir }) => readImprovements(dataDir),
  putBack: ({ dataDir }, { before, after }) =>
    changeImprovements(dataDir, (current) => reverted(current, before, after)),
})

/** A file that has been edited since gets the items back, and keeps the rest. */
function checklist(path: string): Part<unknown> {
  const itemsIn = (text = ''): ReturnType<typeof readItems> => {
    const found = findBlock(text)
    return readItems((found.ok && found.value?.body) || '')
  }
  return part<string | undefined>({
    name: path,
    read() {
      try {
        return readInstructionFile(path).text
      } catch {
        // Nothing is removed from a file that cannot be read.
        return undefined
      }
    },
    putBack(_, { before, after }) {
      const file = readInstructionFile(path)
      const left = itemsIn(after).map(({ text }) => text)
      let text = file.text === after ? before : file.text
      for (const item of itemsIn(before).filter((each) => text !== before && !left.includes(each.text))) {
        const added = withLearnedItem(text, item)
        if (!added.ok) throw new Error(`${path}, ${added.reason}`)
        text = added.value
      }
      savePlannedFiles([{ file, text }])
    },
  })
}

/** What forgetting or rewording these corrections can take. Queued messages and caches are not worth keeping. */
export function partsOfCorrections(ids: readonly string[]): Part<unknown>[] {
  return [records(ids), feedback, improvements, rules, checks, denials, sendBacks]
}

/** What removing something learned, or a proposal, can take in the project at `folder`. */
export function partsOfLearned(folder: string): Part<unknown>[] {
  const paths = instructionFolders(folder).flatMap((each) =>
    HOSTS.flatMap((host) => instructionPaths(each, host)),
  )
  return [improvements, rules, builtInRules, checks, ...[...new Set(paths)].map(checklist)]
}
