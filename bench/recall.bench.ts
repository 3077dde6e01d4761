import { basename } from 'node:path'
import type { Correction } from '../src/core/corrections/correction.ts'
import { recallInNewSession, viewOfAll } from '../src/core/recall/new-session.ts'
import { defaultSettings } from '../src/core/settings/settings.ts'
import { BUNDLED_SETS, type Query, type RecallSet, readRecallSet } from './recall-sets.ts'

const TRACE = `TypeError: Cannot read properties of undefined (reading 'total')
    at calculatePrice (/srv/app/src/checkout/price.ts:42:18)
    at async OrderService.create (/srv/app/src/orders/service.ts:88:20)
    at async Layer.handle [as handle_request] (/srv/app/node_modules/express/lib/router/layer.js:95:5)
    at process.processTicksAndRejections (node:internal/process/task_queues:95:5)`

type Condition = { name: string; cues: boolean; pasted?: string; storeSize?: number }

const CONDITIONS: Condition[] = [
  { name: 'with cues', cues: true },
  { name: 'cues removed', cues: false },
  { name: 'a stack trace after each prompt', cues: true, pasted: `\n${TRACE}` },
  { name: 'stores of 12', cues: true, storeSize: 12 },
  { name: 'stores of 12, cues removed', cues: false, storeSize: 12 },
  { name: 'stores of 1, cues removed', cues: false, storeSize: 1 },
]

/** Scores the bundled sets, or the files in the same format that are given as arguments. */
export async function run(args: string[]): Promise<void> {
  for (const file of args.length > 0 ? args : BUNDLED_SETS) {
    const set = readRecallSet(file)
    console.log(
      `${basename(String(file))}: ${set.corrections.length} corrections, ${set.queries.length} prompts`,
    )
    console.log('  hit  noise  quotes')
    for (const condition of CONDITIONS) {
      const figures = score(set, condition).map((figure) => figure.toFixed(2).padStart(5))
      console.log(`${figures.join('  ')}   ${condition.name}`)
    }
  }
  console.log(
    'hit: a relevant quote is picked. noise: quotes per unrelated prompt. quotes: per related prompt.',
  )
}

function score({ corrections, queries }: RecallSet, { cues, pasted = '', storeSize }: Condition): number[] {
  const stored = cues ? corrections : corrections.map((correction) => ({ ...correction, cues: undefined }))
  const whole = viewOfAll(stored)
  const results = queries.map((query, index) => {
    const view = storeSize ? viewOfAll(smallStore(stored, query, index, storeSize)) : whole
    const { picks } = recallInNewSession(view, query.text + pasted, defaultSettings())
    return { relevant: query.relevant, picked: picks.map(({ correction }) => correction.id) }
  })
  const related = results.filter(({ relevant }) => relevant.length > 0)
  const unrelated = results.filter(({ relevant }) => relevant.length === 0)
  return [
    mean(related.map(({ relevant, picked }) => Number(picked.some((id) => relevant.includes(id))))),
    mean(unrelated.map(({ picked }) => picked.length)),
    mean(related.map(({ picked }) => picked.length)),
  ]
}

/** The correction that the query was written for, filled up with a run of others that differs by query. */
function smallStore(
  all: readonly Correction[],
  { relevant }: Query,
  index: number,
  size: number,
): Correction[] {
  const others = all.filter(({ id, standing }) => !standing && !relevant.includes(id))
  const start = (index * 7) % others.length
  return [
    ...all.filter(({ id }) => id === relevant[0]),
    ...others.slice(start),
    ...others.slice(0, start),
  ].slice(0, size)
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length
