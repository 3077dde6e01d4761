import type { Correction } from '../../core/corrections/correction.ts'
import { readStore } from '../../store/corrections-file.ts'
import { findRepository } from '../../store/repository.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'

export type Listed = Correction & { quarantined?: true }

export type Listing = { corrections: Listed[]; elsewhere: number; unreadableLines: number[] }

/** Newest first. With no project, everything: the quarantined records too. Every word must occur. */
export function listCorrections(
  app: App,
  { project, words = [] }: { project?: Project; words?: string[] },
): Listing {
  const { corrections, quarantined, unreadableLines } = readStore(app.home)
  const wanted = words.flatMap((word) => folded(word).split(/\s+/))
  const matching = [
    ...corrections,
    ...quarantined.map((record): Listed => ({ ...record, quarantined: true })),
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

function appliesIn(app: App, { key, folder }: Project): (correction: Listed) => boolean {
  const shared = app.settings.scope === 'repository' ? findRepository(folder)?.main.key : undefined
  return ({ project, repository, global, quarantined }) =>
    !quarantined && (global || project === key || (repository ?? project) === shared)
}

const folded = (text: string): string => text.normalize('NFC').toLowerCase()
