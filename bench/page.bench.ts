import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stagePackage } from '../scripts/stage.ts'
import { requireProject } from '../src/app/projects.ts'
import { DAY } from '../src/core/time.ts'
import { createMachine, type Machine } from '../tests/support/machine.ts'
import { median } from './cold-start.ts'
import { generatedStore } from './generated-store.ts'

const RECORDS = 10_000
/** About the 4 MB at which the activity log is full. */
const LOGGED_PROMPTS = 30_000
/** The most that the page can select. */
const SELECTED = 500

/** How long the page waits for each kind of answer, beside a start of Node in the same rounds. */
export async function run(): Promise<void> {
  const staged = await stagePackage()
  const machine = createMachine()
  const [id, ...others] = fill(machine)
  const ui = machine.start([join(staged.root, 'bin', 'otw.mjs'), 'ui'])
  try {
    const url = new URL(String(await once(ui.child.stdout, 'data')))
    const ask = (name: string, input: object) => async (): Promise<{ removal?: object }> => {
      const headers = { 'x-otw-token': url.searchParams.get('token') ?? '' }
      const response = await fetch(new URL(`/api/${name}`, url), {
        method: 'POST',
        headers,
        body: JSON.stringify({ input }),
      })
      const text = await response.text()
      if (!response.ok) throw new Error(text)
      return JSON.parse(text).answer ?? {}
    }
    const forgetAndUndo = (ids: string[]) => async (): Promise<unknown> =>
      ask('undo', (await ask('forgetMany', { ids })()).removal ?? {})()
    await compare({
      'node -e 0': () => machine.start(['-e', '0']).finished,
      'pin a correction': ask('edit', { id, pinned: true }),
      'list a page': ask('corrections', {}),
      search: ask('corrections', { search: 'commit message' }),
      'try a prompt': ask('recall', { prompt: 'write the commit message' }),
      'ask why': ask('why', { id, prompt: 'write the commit message' }),
      'list the projects': ask('overview', {}),
      trends: ask('stats', { everywhere: true, weeks: 12 }),
      improve: ask('improvements', {}),
      'forget one and undo': forgetAndUndo(others.slice(0, 1)),
      [`forget ${SELECTED} and undo`]: forgetAndUndo(others),
    })
  } finally {
    ui.child.kill()
    await ui.finished
    machine.remove()
    staged.remove()
  }
}

/** Returns the ids of the first records. */
function fill({ home, project: folder }: Machine): string[] {
  const project = requireProject(folder)
  const store = generatedStore(project, RECORDS / 2, RECORDS / 2)
  const log = Array.from({ length: LOGGED_PROMPTS }, (_, index) => {
    const at = Math.round(Date.now() - 80 * DAY * (1 - index / LOGGED_PROMPTS))
    return `${JSON.stringify({ at, project: project.key, kind: 'prompt', host: 'claude' })}\n`
  })
  mkdirSync(home)
  writeFileSync(join(home, 'corrections.jsonl'), store)
  writeFileSync(join(home, 'activity.jsonl'), log.join(''))
  return store.split('\n', SELECTED + 1).map((line) => JSON.parse(line).id)
}

async function compare(cases: Record<string, () => Promise<unknown>>): Promise<void> {
  const runs = Object.entries(cases).map(([name, work]) => ({ name, work, times: [] as number[] }))
  for (let round = 0; round < Number(process.env.BENCH_ROUNDS ?? 15); round++) {
    for (const { work, times } of runs) {
      const start = performance.now()
      await work()
      times.push(performance.now() - start)
    }
  }
  const nodeStart = median(runs[0]?.times ?? [])
  console.log(`| With ${RECORDS} records | Median | Node starts |\n|---|---|---|`)
  for (const { name, times } of runs) {
    console.log(`| ${name} | ${median(times).toFixed(0)} ms | ${(median(times) / nodeStart).toFixed(1)} |`)
  }
}
