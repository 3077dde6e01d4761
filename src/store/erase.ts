import { lstatSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { type Forgetting, mentionedInJson } from '../core/corrections/forgetting.ts'
import { listFolder, removeFile, replaceFile, unlessMissing } from './files.ts'
import { noticesFolder } from './notices.ts'
import { placesFolder } from './places.ts'
import { dequeue, queuedNames, queueFolder, readQueued, writeQueued } from './queue.ts'
import { sessionsFolder } from './sessions.ts'
import { isRealFolder, removeLeftovers } from './upkeep.ts'

/** The files and folders that `--all` deletes, with their older halves and temporary files. */
const ERASED = [
  'corrections',
  'forgotten',
  'queue',
  'sessions',
  'notices',
  'places',
  'activity',
  'last-fault',
  'log',
  'index',
  'feedback',
  'improvements',
  'required-checks',
  'guard-log',
  'allowances',
  'code-cache',
  'verdicts',
]
const OUR_NAME = new RegExp(`^(?:${ERASED.join('|')})(?:(?:\\.1)?\\.(?:jsonl?|txt|bin))?(?:\\.\\d+\\.tmp)?$`)

/** These hold settings, counts and the installed plugin, and none of the user's words. */
const KEPT =
  /^(?:config\.json|judge\.json|models-\w+\.json|locks|marketplace|\.capture-generation|\.DS_Store)$/

/** Deletes all that can hold text. A link is removed, never followed. */
export function eraseEverything(home: string): void {
  for (const name of listFolder(home)) {
    if (name === 'sessions' && isRealFolder(sessionsFolder(home))) eraseSessions(sessionsFolder(home))
    else if (OUR_NAME.test(name) || name.endsWith('.tmp')) removeTree(join(home, name))
  }
}

/** These hold no text. Without them a paused session would capture again, and a schedule pass for a person. */
const KEPT_SLOTS = ['pause.json', 'schedule.json']

function eraseSessions(folder: string): void {
  for (const session of listFolder(folder).map((name) => join(folder, name))) {
    const names = isRealFolder(session) ? listFolder(session) : []
    const going = names.filter((name) => !KEPT_SLOTS.includes(name)).map((name) => join(session, name))
    for (const path of going.length === names.length ? [session] : going) removeTree(path)
  }
}

/** What is in the data folder but is not ours to delete, such as a backup, or lies behind a link. */
export function foreignEntries(home: string): string[] {
  const isLink = (name: string): boolean =>
    lstatSync(join(home, name), { throwIfNoEntry: false })?.isSymbolicLink() === true
  return listFolder(home)
    .filter((name) => !KEPT.test(name) && !name.endsWith('.tmp') && (!OUR_NAME.test(name) || isLink(name)))
    .map((name) => join(home, name))
}

/** Removes the text from the queue, sessions, notices, temporary files and the log of version 0.3. */
export function eraseMentions(home: string, forgetting: Forgetting, now: number): void {
  removeLeftovers(home, now)
  eraseFromQueue(home, forgetting)
  for (const folder of [queueFolder, sessionsFolder, noticesFolder, placesFolder])
    eraseFiles(folder(home), forgetting)
  eraseLines(join(home, 'log.jsonl'), (line) => mentionedInJson(forgetting, line))
}

/** Rewrites a log without the lines that `goes` picks. */
function eraseLines(file: string, goes: (line: string) => boolean): void {
  if (!lstatSync(file, { throwIfNoEntry: false })?.isFile()) return
  const lines = readFileSync(file, 'utf8').split('\n')
  const kept = lines.filter((line) => line === '' || !goes(line))
  if (kept.length < lines.length) replaceFile(file, kept.join('\n'))
}

/** A waiting message that says more than the forgotten words, or only follows them, keeps the rest. */
function eraseFromQueue(home: string, { mentions, without }: Forgetting): void {
  const cleared = (text: string): string => (mentions(text) ? '' : text)
  for (const name of isRealFolder(queueFolder(home)) ? queuedNames(home) : []) {
    const item = readQueued(home, name)
    if (!item) continue
    if (!item.exchange) {
      if (mentions(item.request)) writeQueued(home, name, { ...item, request: '' })
      continue
    }
    const { request, answer, reply, via } = item.exchange
    if (![request, answer, reply].some(mentions)) continue
    const exchange = { request: cleared(request), answer: cleared(answer), reply: without(reply), via }
    if (exchange.reply === '') dequeue(home, name)
    else writeQueued(home, name, { ...item, exchange, stretch: undefined })
  }
}

function eraseFiles(folder: string, forgetting: Forgetting): void {
  const { project, ids } = forgetting
  for (const name of isRealFolder(folder) ? listFolder(folder) : []) {
    const path = join(folder, name)
    const stats = lstatSync(path, { throwIfNoEntry: false })
    if (stats?.isDirectory()) eraseFiles(path, forgetting)
    if (!stats?.isFile()) continue
    const content = unlessMissing(() => readFileSync(path, 'utf8')) ?? ''
    const isNoticeOfIt = ids.has(/-([^-]+)\.json$/.exec(name)?.[1] ?? '')
    if (isNoticeOfIt || (project && content.includes(project)) || mentionedInJson(forgetting, content))
      removeFile(path)
  }
}

function removeTree(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 5 })
}
