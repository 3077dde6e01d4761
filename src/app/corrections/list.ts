import type { Correction, Place } from '../../core/corrections/correction.ts'
import { tally } from '../../core/group-by.ts'
import { changesOfMind } from '../../core/improve/change-of-mind.ts'
import { readStore } from '../../store/corrections-file.ts'
import { keysOfProject } from '../../store/project.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'
import { scopeOf } from '../scope.ts'

/** `reversedBy` has the ids of the later corrections that took it back, newest first. */
export type Listed = Correction & { quarantined?: true; reversedBy: string[] }

export type Listing = { corrections: Listed[]; elsewhere: number; unreadableLines: number[] }

/** Newest first. With no project, everything: the quarantined records too. Every word must occur. */
export function listCorrections(
  app: App,
  { project, words = [] }: { project?: Project; words?: string[] },
): Listing {
  const { corrections, quarantined, unreadableLines } = readStore(app.dataDir)
  const wanted = words.flatMap((word) => folded(word).split(/\s+/))
  const { reversedBy } = changesOfMind(corrections)
  const matching = [
    // In place, since a copy of a large store would not fit a small heap.
    ...corrections.map(
      (record): Listed => Object.assign(record, { reversedBy: reversedBy(record.id).map(({ id }) => id) }),
    ),
    ...quarantined.map((record): Listed => ({ ...record, quarantined: true, reversedBy: [] })),
  ].filter(({ id, quote, about, cues = [] }) => {
    const text = wanted.length > 0 ? folded([id, quote, about, ...cues].join('\n')) : ''
    return wanted.every((word) => text.includes(word))
  })
  const shown = project ? matching.filter(appliesIn(app, project)) : matching
  return {
    corrections: shown.reverse().sort((a, b) => b.at - a.at),
    elsewhere: matching.length - shown.length,
    unreadableLines,
  }
}

function appliesIn(app: App, project: Project): (correction: Listed) => boolean {
  const { holds } = scopeOf(app, project)
  return (correction) => !correction.quarantined && (correction.global || holds(correction))
}

const folded = (text: string): string => text.normalize('NFC').toLowerCase()

export type Sibling = { folder: string; corrections: number }

/** The other folders of the repository that hold corrections which a session in `project` is given too. */
export function siblingFolders(app: App, project: Project, corrections: readonly Place[]): Sibling[] {
  const { holds } = scopeOf(app, project)
  const own = keysOfProject(project)
  const others = corrections.filter((correction) => !own.includes(correction.project) && holds(correction))
  const counts = tally(others.map(({ folder }) => folder ?? 'a folder not visited yet'))
  return [...counts].map(([folder, corrections]) => ({ folder, corrections }))
}
