import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type App, openApp } from '../src/app/app.ts'
import { changeCorrections } from '../src/app/corrections/change.ts'
import { handle } from '../src/app/engine.ts'
import { requireProject } from '../src/app/projects.ts'
import { habitStore } from '../src/core/bench/store.ts'
import { estimateTokens } from '../src/core/recall/briefing-text.ts'
import type { Prompt, SessionStart, ToolCall } from '../src/hosts/host.ts'
import { HOSTS } from '../src/hosts/registry.ts'
import { writeSettings } from '../src/store/config-file.ts'
import { markSeen, noteVisit } from '../src/store/places.ts'
import { createMachine } from '../tests/support/machine.ts'

/** A feature as an agent wrote it, and the quotes of `otw bench` that apply to that code. */
type Feature = {
  id: string
  requests: { prompt: string; files: { path: string; text: string }[] }[]
  habits: string[]
}

const START: SessionStart = { kind: 'session-start', source: 'new', part: 1 }

const isIn = (context: string, quote: string): boolean =>
  context.includes(quote) || context.includes(JSON.stringify(quote))

/** What the corrections of `otw bench` give a session: by the briefing, and by search alone. */
export async function run([file]: string[]): Promise<void> {
  const machine = createMachine()
  const project = requireProject(machine.project)
  const corrections = habitStore({ project: project.key, folder: project.folder }, Date.now())
  await writeSettings(machine.home, { capture: false, routing: false, 'review.mode': 'off' })
  const app = openApp(machine.env, machine.root, () => {})
  await changeCorrections(app, (store) => {
    for (const correction of corrections) store.add(correction)
  })
  noteVisit(app.dataDir, project)
  markSeen(app.dataDir, project)
  /** Sends one event of a session, and returns what the agent is given. */
  async function send(to: App, session: string, event: SessionStart | Prompt | ToolCall): Promise<string> {
    return (
      (await handle(to, HOSTS[0], { session, folder: project.folder, cwd: project.folder, ...event }))
        .context ?? ''
    )
  }

  const start = await send(app, 'briefed', START)
  const reached = corrections.filter(({ quote }) => isIn(start, quote)).length
  console.log(
    `${reached} of ${corrections.length} corrections reach a new session, in ${start.length} characters (about ${estimateTokens(start)} tokens)`,
  )

  console.log(
    'With briefingLength 0, the habits that apply to a feature and were shown:\n  prompts  and writes  characters',
  )
  const searching = { ...app, settings: { ...app.settings, briefingLength: 0 } }
  const totals = { habits: 0, byPrompt: 0, shown: 0 }
  for (const line of readFileSync(file ?? new URL('data/features.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n')) {
    const { id, requests, habits }: Feature = JSON.parse(line)
    const added = { prompts: await send(searching, id, START), writes: '' }
    for (const { prompt, files } of requests) {
      added.prompts += await send(searching, id, { kind: 'prompt', text: prompt, sender: 'person' })
      for (const { path, text } of files) {
        const changes = [{ path: join(project.folder, path), effect: 'write' as const, after: text }]
        added.writes += await send(searching, id, {
          kind: 'action',
          action: { kind: 'edit', changes },
          input: {},
        })
      }
    }
    const all = added.prompts + added.writes
    const [byPrompt = 0, shown = 0] = [added.prompts, all].map(
      (text) => habits.filter((quote) => isIn(text, quote)).length,
    )
    Object.assign(totals, {
      habits: totals.habits + habits.length,
      byPrompt: totals.byPrompt + byPrompt,
      shown: totals.shown + shown,
    })
    console.log(
      `${String(byPrompt).padStart(9)}${`${shown} of ${habits.length}`.padStart(12)}${String(all.length).padStart(12)}  ${id}`,
    )
  }
  const share = (count: number): string => (count / totals.habits).toFixed(2)
  console.log(`${share(totals.byPrompt).padStart(9)}${share(totals.shown).padStart(12)}`)
  machine.remove()
}
