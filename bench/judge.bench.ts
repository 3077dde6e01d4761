import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { prepareExchange } from '../src/core/capture/exchange-limits.ts'
import { judgeOffline } from '../src/core/capture/offline/detect.ts'
import { messageOf, UsageError } from '../src/core/result.ts'
import { counted } from '../src/core/text/plural.ts'
import { findHost, hostNamed, listHosts } from '../src/hosts/registry.ts'
import { type LabelledFile, readLabelledFiles } from './judge/labelled-turns.ts'
import { judgeWithModel } from './judge/model-judge.ts'
import { ruleTable, selectionReport, signalTable } from './judge/offline-scores.ts'
import { scoreTable } from './judge/scores.ts'

type Options = { files: string[]; judge: string | 'offline' }

const USAGE = 'npm run bench -- judge [FILE|FOLDER...] [--judge offline|HOST]'
const DEFAULT_FILE = fileURLToPath(new URL('data/turns-ko.jsonl', import.meta.url))

/** Scores a judge on files of labelled turns, and on timelines. */
export async function run(args: string[]): Promise<void> {
  try {
    await score(readOptions(args))
  } catch (cause) {
    console.error(messageOf(cause))
    process.exitCode = cause instanceof UsageError ? 2 : 1
  }
}

function readOptions(args: string[]): Options {
  const options = { judge: { type: 'string', default: 'offline' } } as const
  const { values, positionals } = parseArgs({ args, options, strict: false })
  const unknown = Object.keys(values).find((name) => name !== 'judge')
  if (unknown) throw new UsageError(`There is no option "${unknown}". Usage: ${USAGE}`)
  const judge = String(values.judge)
  if (judge !== 'offline' && !findHost(judge))
    throw new UsageError(`--judge takes offline, ${listHosts('command', 'or')}`)
  return { files: positionals.length > 0 ? positionals : [DEFAULT_FILE], judge }
}

async function score({ files, judge }: Options): Promise<void> {
  // Every file is checked before the first call is spent.
  const read = readLabelledFiles(files)
  const timelines = read.filter(({ isTimeline }) => isTimeline).map(({ turns }) => turns)
  const sets: Omit<LabelledFile, 'isTimeline'>[] = read.filter(({ isTimeline }) => !isTimeline)
  if (timelines.length > 0)
    sets.push({ name: counted(timelines.length, 'timeline'), turns: timelines.flat() })
  const exchanges = sets.flatMap(({ turns }) => turns.map(({ exchange }) => prepareExchange(exchange)))
  const { verdicts, failure } =
    judge === 'offline'
      ? { verdicts: exchanges.map(judgeOffline) }
      : await judgeWithModel(hostNamed(judge), exchanges)

  for (const { name, turns } of sets) {
    const given = verdicts.splice(0, turns.length)
    const judged = turns.flatMap((turn, index) => {
      const verdict = given[index]
      return verdict ? { ...turn, verdict } : []
    })
    const unjudged = turns.length - judged.length
    console.log(`\n${name}, ${judge} judge`)
    if (judged.length > 0) console.log(scoreTable(judged).join('\n'))
    if (unjudged > 0) console.log(`Not scored: ${counted(unjudged, 'row')} without a verdict.`)
    if (judge === 'offline') console.log(['', ...ruleTable(turns), '', ...signalTable(turns)].join('\n'))
  }
  if (judge === 'offline' && timelines.length > 0) console.log(['', ...selectionReport(timelines)].join('\n'))
  if (failure) throw new Error(failure)
}
