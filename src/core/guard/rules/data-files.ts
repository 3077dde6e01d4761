import { lazyNames } from '../../shell/command.ts'
import { baseName, segmentsBelow } from '../../shell/paths.ts'
import type { Objection } from '../policy.ts'
import { isRegenerable } from '../regenerable.ts'
import type { Surroundings } from '../surroundings.ts'
import { shownPath, type Target } from '../targets.ts'

const DATABASE_ENDINGS = lazyNames(
  'db db3 sqlite sqlite3 duckdb db-wal sqlite-wal sqlite3-wal rdb mdb accdb mdf',
)
const START_UP_FILES =
  lazyNames(`.bashrc .bash_profile .bash_login .bash_aliases .profile .zshrc .zshenv .zprofile
  .zlogin .kshrc .cshrc .tcshrc config.fish profile.ps1 microsoft.powershell_profile.ps1`)
const THROWAWAY_WORDS = lazyNames('test tests testing e2e ci scratch tmp temp trial probe throwaway shadow')

const MAX_NAME = 255

/** Whether a database's name says that its data is worth nothing, as `shop_test` does. */
export function isThrowawayName(name: string): boolean {
  if (name.length > MAX_NAME) return false
  const words = name
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .map((word) => word.replace(/(?<=...)(?:db)?\d*$/, ''))
  return (
    words.some((word) => THROWAWAY_WORDS.has(word)) &&
    !words.some((word) => /^(?:prod|production|live)$/.test(word))
  )
}

/** Files that may be edited, and must not be deleted or replaced whole. */
export function dataFile(target: Target, around: Surroundings): Objection[] {
  const { path, effect, scratch, moved, onlyIfAbsent } = target
  if (scratch || moved || onlyIfAbsent) return []
  const name = baseName(path).toLowerCase()
  const change = (): string =>
    `It would ${effect === 'delete' ? 'delete' : 'overwrite'} ${shownPath(path, around)}`

  if (START_UP_FILES.has(name) && isInHome(path, around) && isEmptied(target, around)) {
    const instead = 'Add to it with >> in place of >, or change the one line.'
    return [
      { rule: 'protect-env', reason: `${change()}, with all that the user's shell starts from.`, instead },
    ]
  }
  const ending = name.includes('.') ? name.slice(name.lastIndexOf('.') + 1).replaceAll('*', '') : ''
  const isDatabase = DATABASE_ENDINGS.has(ending) && !/^thumbs\.|cache/.test(name) && !isThrowawayName(name)
  if (!(isDatabase || ending === 'tfstate') || isRegenerable(path, around)) return []
  if (effect === 'write' && !replacesData(target, around)) return []
  const what = isDatabase ? 'a whole database' : "Terraform's only record of what it runs"
  return [
    {
      rule: isDatabase ? 'database' : 'infra',
      reason: `${change()}, ${what}.`,
      instead: 'Move it aside, which can be undone: `mv <file> <file>.bak`.',
      risk: { kind: 'file', path },
    },
  ]
}

/** A project may keep files of these names as templates. */
function isInHome(path: string, { userHome }: Surroundings): boolean {
  const below = segmentsBelow(path, userHome)
  return below !== undefined && (below.length === 1 || /^(?:\.config|Documents)$/.test(below[0] ?? ''))
}

function isEmptied({ path, effect, mode, source, before, after }: Target, { disk }: Surroundings): boolean {
  if (effect === 'delete' || mode === 'truncate' || source === '/dev/null') return true
  // A tool that writes the whole file is editing it as long as most of it stays.
  return before === undefined && after !== undefined && after.length < (disk.readText(path)?.length ?? 0) / 2
}

function replacesData({ path, mode, source, before, after }: Target, { disk }: Surroundings): boolean {
  const isWhole = mode === 'truncate' || source !== undefined || (after !== undefined && before === undefined)
  const isBackup = /bak|backup|copy|snapshot|before|\bold\b|\d{6}|\d-\d\d-\d|\uFFFD/i.test(
    path.split('/').slice(-2).join('/'),
  )
  return isWhole && !isBackup && disk.kind(path) !== 'absent'
}
