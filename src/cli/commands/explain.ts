import type { Command } from 'commander'
import type { App } from '../../app/app.ts'
import { listCorrections } from '../../app/corrections/list.ts'
import { otwCommand } from '../../app/installation.ts'
import {
  type ExplainedMatch,
  type ExplainedQuote,
  type Explanation,
  explainRecall,
} from '../../app/recall/explain.ts'
import type { Reason } from '../../core/recall/pick.ts'
import { UsageError } from '../../core/result.ts'
import { counted } from '../../core/text/plural.ts'
import { plain, printable, quoted } from '../../core/text/printable.ts'
import { calendarDate } from '../../core/time.ts'
import { briefingSize, unfitLines } from '../briefing-view.ts'
import { cwdOption, jsonOption, projectFrom } from '../options.ts'
import { paint, print, printJson } from '../terminal.ts'
import { warnOfUnreadableLines } from '../unreadable-lines.ts'

const REASONS: Record<Reason, string> = {
  weak: 'too weak a match',
  'far-behind': 'far behind the best match',
  'not-strong': 'not a strong match, and recallWide is false',
  'one-task': 'it was meant for one task, so it needs a strong match',
  repeat: 'it repeats a better match',
  'no-room': 'the block is full',
  'already-shown': 'already given at the start of the session',
}

export function addExplainCommand(program: Command, app: App): void {
  program
    .command('explain')
    .description('show the briefing, and what a prompt would recall; calls no model and changes nothing')
    .argument('[prompt...]', 'the prompt, as you would type it (default: show only the briefing)')
    .addOption(cwdOption())
    .addOption(jsonOption())
    .action((words: string[], { cwd, json }: { cwd?: string; json?: boolean }) => {
      const prompt = words.join(' ')
      if (words.length > 0 && prompt.trim() === '')
        throw new UsageError('the prompt is empty; try: explain "commit this"')
      const project = projectFrom(cwd)
      const explanation = explainRecall(app, project, prompt || '.')
      if (json) return printJson(explanation)
      warnOfUnreadableLines(app, listCorrections(app, { project, words: [] }).unreadableLines)
      const notes = explanation.notes.map((note) => paint.yellow(plain(note)))
      const search = prompt ? searchSections(explanation) : []
      const parts = [...briefingSection(explanation, otwCommand(app)), ...search, ...notes]
      print(parts.join('\n\n') || 'No corrections here yet.')
    })
}

const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [[paint.bold(title), ...lines].join('\n')] : []

function briefingSection({ briefing }: Explanation, otw: string): string[] {
  const text = briefing.text === '' ? [] : briefing.text.split('\n').map(printable)
  return section(
    `Briefing, given at the start of each session: ${briefingSize(briefing)}`,
    [...text, ...unfitLines(briefing, otw)].map((line) => `  ${line}`),
  )
}

function searchSections({ picks, briefing, added, nearMisses, searched, notes }: Explanation): string[] {
  const found = picks.flatMap((pick) => {
    const isBriefed = briefing.quotes.some(({ id }) => id === pick.id)
    const fate = added.includes(quoted(pick.excerpt))
      ? 'in the briefing, and repeated as a strong match'
      : 'in the briefing, so not repeated'
    return [...matchLines(pick), ...(isBriefed ? [detail(fate)] : [])]
  })
  const misses = nearMisses.flatMap((miss) => [
    ...matchLines(miss),
    detail(`left out: ${REASONS[miss.reason]}`),
  ])
  const none =
    searched > 0
      ? `Nothing would be recalled for this prompt from ${counted(searched, 'correction')}.`
      : 'No corrections here yet.'
  return [
    ...section(`Recalled: ${picks.length} of ${counted(searched, 'correction')}`, found),
    ...(picks.length === 0 && (searched > 0 || notes.length === 0) ? [none] : []),
    ...section('Near misses', misses),
  ]
}

function matchLines(match: ExplainedMatch): string[] {
  const words = match.matched.join(', ')
  return [
    `  ${match.score.toFixed(2)}  ${quoteRow(match)}`,
    detail(match.reverses ? `reverses a correction that matched: ${words}` : `matched: ${words}`),
    ...(match.about ? [detail(`said after: ${plain(match.about, 120)}`)] : []),
  ]
}

function quoteRow({ id, at, excerpt, times, reversed, teammate }: ExplainedQuote): string {
  const notes = [times > 1 ? ` (said ${times} times)` : '', reversed ? ' (reversed later)' : ''].join('')
  return `${paint.dim(`${plain(id)}  ${teammate ? plain(teammate) : calendarDate(at)}`)}  ${plain(excerpt)}${paint.dim(notes)}`
}

const detail = (text: string): string => paint.dim(`        ${plain(text)}`)
