import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { stagePackage } from '../scripts/stage.ts'
import { openApp } from '../src/app/app.ts'
import { saveCaptured } from '../src/app/corrections/save.ts'
import { requireProject } from '../src/app/projects.ts'
import { prepareExchange } from '../src/core/capture/exchange-limits.ts'
import { readLabels } from '../src/core/corrections/correction.ts'
import { estimateTokens } from '../src/core/recall/briefing-text.ts'
import { head, tidy } from '../src/core/text/clip.ts'
import { writeSettings } from '../src/store/config-file.ts'
import { placeOf } from '../src/store/repository.ts'
import { createMachine } from '../tests/support/machine.ts'
import { makeRepository, makeWorktree } from '../tests/support/worktrees.ts'
import { median } from './cold-start.ts'
import { readTimelines, type TimelineRow } from './timelines.ts'

/** So much of a correction's point must stand in the context. */
const COMPARED_LENGTH = 60

type Outcome = { covered: number; repeats: number; starts: string[]; tokensByDay: Map<string, number> }

/** Replays real histories through the built hooks, and counts the repeats whose earlier words were in context. */
export async function run(paths: string[]): Promise<void> {
  if (paths.length === 0) return console.log('Name a folder of timelines: npm run bench -- repeats FOLDER')
  const staged = await stagePackage()
  try {
    const outcomes: Outcome[] = []
    for (const rows of readTimelines(paths)) outcomes.push(await replay(join(staged.root, 'plugin'), rows))
    const total = (key: 'covered' | 'repeats'): number => outcomes.reduce((sum, each) => sum + each[key], 0)
    const starts = outcomes.flatMap((outcome) => outcome.starts)
    console.log(`${total('covered')} of ${total('repeats')} repeats had the earlier words in context`)
    console.log(`by person: ${outcomes.map(({ covered, repeats }) => `${covered}/${repeats}`).join(', ')}`)
    const longest = starts.reduce((a, b) => (b.length > a.length ? b : a), '')
    console.log(`longest start: ${longest.length} characters, about ${estimateTokens(longest)} tokens`)
    console.log(`median start: about ${median(starts.map(estimateTokens))} tokens`)
    const days = outcomes.flatMap(({ tokensByDay }) => [...tokensByDay.values()])
    console.log(`a day of work: about ${median(days)} tokens, and ${Math.max(...days)} at most`)
  } finally {
    staged.remove()
  }
}

/** Each correction is stored with its given labels as it is typed. */
async function replay(plugin: string, rows: readonly TimelineRow[]): Promise<Outcome> {
  const machine = createMachine()
  const { hooks } = JSON.parse(readFileSync(join(plugin, 'hooks', 'hooks.json'), 'utf8'))
  await writeSettings(machine.home, { capture: false })
  const app = openApp(machine.env, join(plugin, 'dist'), () => {})
  const main = makeRepository(machine.project)
  const folderOf = ({ folder }: TimelineRow): string =>
    folder === 'f1' ? main : makeWorktree(main, `${main}-${folder}`)

  async function hook(row: TimelineRow, event: string, fields: object): Promise<string> {
    const input = JSON.stringify({ session_id: row.session, cwd: folderOf(row), ...fields })
    const args = hooks[event][0].hooks[0].args.map((arg: string) => arg.replace(/^\$\{\w+\}/, plugin))
    const { stdout } = await machine.start(args, { input }).finished
    const context = JSON.parse(stdout || '{}').hookSpecificOutput?.additionalContext ?? ''
    const day = row.at.slice(0, 10)
    outcome.tokensByDay.set(day, (outcome.tokensByDay.get(day) ?? 0) + estimateTokens(context))
    return context
  }

  const outcome: Outcome = { covered: 0, repeats: 0, starts: [], tokensByDay: new Map() }
  const contexts = new Map<string, string>()
  const stored = new Map<string, { id: string; words: string }>()
  const requests = new Map<string, string>()
  for (const row of rows) {
    const { session, prompt = '', verdict } = row
    if (!contexts.has(session) || row.via === 'compact') {
      const source = contexts.has(session) ? 'compact' : 'startup'
      contexts.set(session, await hook(row, 'SessionStart', { source }))
      outcome.starts.push(contexts.get(session) ?? '')
    }
    if (row.repeats) {
      const context = contexts.get(session) ?? ''
      const isShown = (words = '\0'): boolean =>
        [words, JSON.stringify(words).slice(1, -1)].some((form) => context.includes(form))
      outcome.repeats++
      if (row.repeats.some((id) => isShown(stored.get(id)?.words))) outcome.covered++
    }
    if (row.id && row.via !== 'rejection')
      contexts.set(session, `${contexts.get(session)}\n${await hook(row, 'UserPromptSubmit', { prompt })}`)
    if (row.id && verdict) {
      const exchange = prepareExchange({
        request: requests.get(session) ?? '',
        answer: '',
        reply: prompt,
        via: 'prompt',
      })
      const relates = verdict.relates && { ...verdict.relates, id: stored.get(verdict.relates.id)?.id }
      const labels = readLabels({ ...verdict, relates }, exchange.reply)
      const place = placeOf(requireProject(folderOf(row)), app.userHome)
      const said = { exchange, labels, place, at: Date.parse(row.at), sessionId: session }
      const [saved] = (await saveCaptured(app, [{ ...said, host: 'claude', src: 'live' }])).saved
      if (saved)
        stored.set(row.id, { id: saved.id, words: head(tidy(saved.point ?? saved.quote), COMPARED_LENGTH) })
    }
    if (row.id) requests.set(session, prompt)
  }
  machine.remove()
  return outcome
}
