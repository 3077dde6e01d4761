import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { prepareExchange } from '../src/core/capture/exchange-limits.ts'
import { tally } from '../src/core/group-by.ts'
import { plainlyRecurring } from '../src/core/report/plainly-recurring.ts'
import {
  RECURRING_INSTRUCTIONS,
  type Recurring,
  type Request,
  readRecurring,
  recurringInput,
  requestsAmong,
} from '../src/core/report/recurring.ts'
import { readTimelines, type TimelineRow } from './timelines.ts'

const USAGE = `Name a folder of timelines: npm run bench -- recurring FOLDER
  --write DIR      write the instructions and each person's input, for a model to answer
  --answers PATH   score DIR/answer-N.json, or one file with an answer on each line
With neither, it scores what is found without a model.`

/** `nudge` names the request that a message repeats. It is never written to an input. */
type Labelled = Request & { nudge?: string }

/** Scores the search for recurring requests on real histories, each read whole as one project. */
export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { write: { type: 'string' }, answers: { type: 'string' } },
  })
  if (positionals.length === 0) return console.log(USAGE)
  const timelines = readTimelines(positionals).map(messagesOf)
  const people = timelines.map(requestsAmong)
  if (values.write) return writeQuestions(values.write, people)

  const answers = values.answers ? readAnswers(values.answers, people.length) : undefined
  const scores = people.map((requests, index) => {
    const found = answers ? answered(answers[index], requests, index) : plainlyRecurring(requests)
    const groups = new Set(timelines[index]?.flatMap(({ nudge }) => nudge ?? []))
    const right = new Set(found.flatMap((each) => groupOf(each) ?? []))
    return { groups: groups.size, right: right.size, wrong: found.length - right.size }
  })
  const total = (key: keyof (typeof scores)[0]): number => scores.reduce((sum, each) => sum + each[key], 0)
  console.log(
    `${answers ? 'With a model' : 'Without a model'}: ${total('right')} of ${total('groups')} groups found`,
  )
  console.log(`${total('right')} true and ${total('wrong')} false proposals`)
  console.log(
    `by person: ${scores.map(({ groups, right, wrong }) => `${right}/${groups} +${wrong}`).join(', ')}`,
  )
}

function messagesOf(rows: readonly (TimelineRow & { nudge?: string })[]): Labelled[] {
  return rows.flatMap(({ id, prompt = '', session, at, nudge }) => {
    const { reply } = prepareExchange({ request: '', answer: '', reply: prompt, via: 'prompt' })
    return id ? { reply, session, at: Date.parse(at), nudge } : []
  })
}

function writeQuestions(folder: string, people: readonly Labelled[][]): void {
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'instructions.txt'), RECURRING_INSTRUCTIONS)
  for (const [index, requests] of people.entries())
    writeFileSync(join(folder, `input-${index + 1}.json`), JSON.stringify(recurringInput(requests)))
  console.log(`Wrote instructions.txt and ${people.length} inputs to ${folder}.`)
  console.log(
    'Give a fresh model the instructions and one input-N.json, and save its answer as answer-N.json.',
  )
}

function readAnswers(path: string, count: number): (string | undefined)[] {
  if (!statSync(path).isDirectory()) return readFileSync(path, 'utf8').split('\n').filter(Boolean)
  return Array.from({ length: count }, (_, index) => join(path, `answer-${index + 1}.json`)).map((file) =>
    existsSync(file) ? readFileSync(file, 'utf8') : undefined,
  )
}

function answered(answer: string | undefined, requests: Labelled[], index: number): Recurring<Labelled>[] {
  const read = readRecurring(answer ?? '', requests)
  if (!read.ok) console.log(`Answer ${index + 1} counts as empty: ${answer ? read.reason : 'it is missing'}.`)
  return read.ok ? read.value : []
}

/** A proposal is true if the message that it quotes is in a group, or most of its messages are in one. */
function groupOf({ quoted, members }: Recurring<Labelled>): string | undefined {
  const counts = tally(members.map(({ nudge }) => nudge))
  return quoted.nudge ?? [...counts].find(([, count]) => 2 * count > members.length)?.[0]
}
