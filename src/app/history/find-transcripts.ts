import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { DAY } from '../../core/time.ts'
import type { Host } from '../../hosts/host.ts'
import { HOSTS } from '../../hosts/registry.ts'
import type { App } from '../app.ts'

export type HistoryScope = {
  /** Absent or 0 for no limit. */
  days?: number
  host?: Host
  /** For a reader that wants only the latest. Otherwise a session is read before the forks that repeat it. */
  newestFirst?: boolean
  /** In place of a host's own folders. Each must exist. */
  folders?: Partial<Record<string, string>>
}

export type TranscriptFile = { host: Host; file: string; modified: number }

export type Found = {
  /** Newest first. */
  transcripts: TranscriptFile[]
  /** The folders that were looked in, whether or not they exist. */
  searched: string[]
  /** Files and folders that could not be opened. */
  unreadable: string[]
}

export function earliestTime(app: App, { days }: HistoryScope): number {
  return days ? app.now() - days * DAY : 0
}

/** The transcripts that were written to within the scope's days. Subagents' folders are left out. */
export function findTranscripts(app: App, scope: HistoryScope = {}): Found {
  const found: Found = { transcripts: [], searched: [], unreadable: [] }
  const since = earliestTime(app, scope)
  const visited = new Set<string>()

  function visit(host: Host, path: string, name: string): void {
    try {
      const stats = statSync(path)
      if (stats.isFile() && stats.mtimeMs >= since && host.transcript?.fileName.test(name))
        found.transcripts.push({ host, file: path, modified: stats.mtimeMs })
      if (!stats.isDirectory() || name === 'subagents') return
      // Links are followed, since people move their history to another disk, but never in a circle.
      const real = `${host.name}:${realpathSync(path)}`
      if (visited.has(real)) return
      visited.add(real)
      for (const child of readdirSync(path)) visit(host, join(path, child), child)
    } catch {
      found.unreadable.push(path)
    }
  }

  for (const host of scope.host ? [scope.host] : HOSTS) {
    for (const folder of foldersOf(app, host, scope.folders?.[host.name])) {
      found.searched.push(folder)
      if (existsSync(folder)) visit(host, folder, '')
    }
  }
  found.transcripts.sort((a, b) => b.modified - a.modified || (a.file < b.file ? -1 : 1))
  return found
}

function foldersOf(app: App, host: Host, named: string | undefined): string[] {
  if (named === undefined)
    return host.transcript?.folders.map((name) => join(host.configDir(app), name)) ?? []
  const folder = resolve(named)
  if (!existsSync(folder))
    throw new Error(`${folder} does not exist; name a folder of ${host.title} transcripts`)
  if (!statSync(folder).isDirectory())
    throw new Error(`${folder} is not a folder; name the folder that holds it`)
  return [folder]
}
