import { readdirSync, statSync } from 'node:fs'
import { basename, join, normalize } from 'node:path'
import * as v from 'valibot'
import type { Exchange } from '../../src/core/conversation/exchange.ts'
import { requestAfter } from '../../src/core/conversation/exchanges.ts'
import { languageOf } from '../../src/core/text/language.ts'
import { printable } from '../../src/core/text/printable.ts'
import { openImportFile } from '../../src/store/import-file.ts'

export type LabelledTurn = {
  exchange: Exchange
  correction: boolean
  /** Undefined if the row does not say. */
  durable?: boolean
  language: string
  repository: string
}

const VIAS = ['prompt', 'interrupt', 'queued', 'rejection'] as const

const text = v.string('must be a string')
const flag = v.boolean('must be true or false')

const Row = v.object(
  {
    reply: text,
    correction: flag,
    request: v.nullish(text, ''),
    answer: v.nullish(text, ''),
    via: v.nullish(v.picklist(VIAS, 'must be prompt, interrupt, queued or rejection'), 'prompt'),
    durable: v.nullish(flag),
    lang: v.nullish(text),
    /** `owner/name`, and after an `@` the place in that repository. */
    source: v.nullish(text),
  },
  'is missing',
)

/** A person's history has a row for each message, typed or not. Only a correction has a `verdict`. */
const TimelineRow = v.object(
  {
    session: text,
    prompt: text,
    /** Only typed messages have one. */
    id: v.nullish(text),
    via: v.nullish(text, 'prompt'),
    verdict: v.nullish(v.object({ durable: v.nullish(flag) }, 'must be an object')),
  },
  'is missing',
)

/** A timeline is one person's messages in time order. */
export type LabelledFile = { name: string; isTimeline: boolean; turns: LabelledTurn[] }

/** Reads files, and the `.jsonl` files in folders. */
export function readLabelledFiles(paths: readonly string[]): LabelledFile[] {
  return [...new Set(paths.flatMap(filesAt))].map(readLabelledFile)
}

function filesAt(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [normalize(path)]
  const names = readdirSync(path).filter((name) => /^[^.].*\.jsonl$/i.test(name))
  if (names.length === 0) throw new Error(`${path} has no .jsonl files`)
  return names.sort().map((name) => join(path, name))
}

/** Throws at the first bad row, since a score over the rest would not be the file's score. */
function readLabelledFile(file: string): LabelledFile {
  const rows = [...openImportFile(file)()]
  const first = rows[0]?.row
  if (!first) throw new Error(`${file} has no rows; each needs at least "reply" and "correction"`)
  const checked = <Schema extends v.GenericSchema>(schema: Schema): v.InferOutput<Schema>[] =>
    rows.map(({ line, row }) => {
      if (!row.ok) throw new Error(`${file}, line ${line}: ${row.reason}`)
      const parsed = v.safeParse(schema, row.value)
      if (parsed.success) return parsed.output
      const [issue] = parsed.issues
      throw new Error(`${file}, line ${line}: "${v.getDotPath(issue)}" ${issue.message}`)
    })
  const name = printable(basename(file))
  const isTimeline = first.ok && 'prompt' in first.value && !('reply' in first.value)
  const turns = isTimeline ? turnsOfTimeline(checked(TimelineRow), name) : checked(Row).map(turnOf)
  if (turns.length === 0) throw new Error(`${file} has no typed messages; each needs an "id"`)
  return { name, isTimeline, turns }
}

function turnOf({ correction, durable, lang, source, ...exchange }: v.InferOutput<typeof Row>): LabelledTurn {
  return {
    exchange,
    correction,
    durable: durable ?? undefined,
    language: printable(lang?.normalize('NFKC').trim().toLowerCase() || languageOf(exchange.reply)),
    repository: printable(source?.split('@')[0]?.trim() || 'no source'),
  }
}

/** A timeline does not hold what the agent said, so every `answer` is empty. */
function turnsOfTimeline(rows: v.InferOutput<typeof TimelineRow>[], name: string): LabelledTurn[] {
  const requests = new Map<string, string>()
  return rows.flatMap(({ session, prompt, id, via: given, verdict }) => {
    const request = requests.get(session) ?? ''
    const via = VIAS.find((each) => each === given) ?? 'prompt'
    const isMidTurn = via === 'queued' || via === 'rejection'
    if (prompt !== '' && !isMidTurn) requests.set(session, requestAfter({ text: prompt }, request))
    if (!id) return []
    return {
      exchange: { request, answer: '', reply: prompt, via },
      correction: Boolean(verdict),
      durable: verdict?.durable === true,
      language: languageOf(prompt),
      repository: name,
    }
  })
}
