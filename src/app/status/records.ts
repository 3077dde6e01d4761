import { tally } from '../../core/group-by.ts'
import type { Store } from '../../store/corrections-file.ts'
import type { Project } from '../projects.ts'

export type ProjectCount = {
  project: string
  /** Unknown for records of version 0.3, until a session starts there. */
  folder?: string
  current: boolean
  records: number
  standing: number
}

export type RecordCounts = {
  total: number
  recallable: number
  quarantined: number
  global: number
  withoutCues: number
  bySource: Record<string, number>
  unreadableLines: number[]
  /** The current project first, then by size. */
  projects: ProjectCount[]
}

export function countRecords(
  { corrections, quarantined, unreadableLines }: Store,
  current: Project,
): RecordCounts {
  const projects = new Map<string, ProjectCount>()
  for (const { project, folder, standing, pinned } of corrections) {
    const isCurrent = project === current.key
    const count = projects.get(project) ?? { project, current: isCurrent, records: 0, standing: 0 }
    count.folder ??= isCurrent ? current.folder : folder
    count.records++
    if (standing || pinned) count.standing++
    projects.set(project, count)
  }
  const bySource = tally([...corrections, ...quarantined].map(({ src }) => src))
  return {
    total: corrections.length + quarantined.length,
    recallable: corrections.length,
    quarantined: quarantined.length,
    global: corrections.filter(({ global }) => global).length,
    withoutCues: corrections.filter(({ cues }) => !cues).length,
    bySource: Object.fromEntries(bySource),
    unreadableLines,
    projects: [...projects.values()].sort(
      (a, b) => Number(b.current) - Number(a.current) || b.records - a.records,
    ),
  }
}
