import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Forgetting, Source } from '../../core/corrections/forgetting.ts'
import { asFields, asList, asText, asTexts, type Fields, parseFields } from '../../core/json.ts'
import { counted } from '../../core/text/plural.ts'
import { readLog, rewriteLog } from '../../store/bounded-log.ts'
import { type DataFileName, dataFile } from '../../store/data-files.ts'
import {
  isRealFolder,
  listFolder,
  readFields,
  removeFile,
  removeTree,
  unlessMissing,
} from '../../store/files.ts'
import { dequeue, queuedNames, queueFolder, readQueued, writeQueued } from '../../store/queue.ts'
import { heldFiles, sessionNames, sessionsFolder } from '../../store/sessions.ts'
import { replaceFile } from '../../store/write-file.ts'
import { type OpenTurn, TURN } from '../capture/turn.ts'
import { type Eraser, type Erasure, erasureOf } from './erasure.ts'

/* The erasers of what hooks and the worker keep. None follows a link out of the data folder. */

const filesIn = (folder: string): string[] =>
  isRealFolder(folder) ? listFolder(folder).map((name) => join(folder, name)) : []

/** The request and the answer with the forgotten words taken out. Undefined if neither holds any. */
function cleared(
  { isCopy, isEchoedIn }: Forgetting,
  { request = '', answer = '' },
  source: Source,
): { request: string; answer: string } | undefined {
  const left = {
    request: isCopy(request, source) ? '' : request,
    answer: isEchoedIn(answer, source) ? '' : answer,
  }
  return left.request === request && left.answer === answer ? undefined : left
}

export const inQueue: Eraser = ({ dataDir }, forgetting) => {
  const going: string[] = []
  const following: (() => void)[] = []
  for (const name of isRealFolder(queueFolder(dataDir)) ? queuedNames(dataDir) : []) {
    const item = readQueued(dataDir, name)
    if (!item) continue
    const source = { project: item.project.key, session: item.sessionId }
    const left = cleared(forgetting, item.exchange ?? item, source)
    if (
      forgetting.takesProject(source.project) ||
      forgetting.isMessage(item.exchange?.reply ?? '', { ...source, at: item.at })
    )
      going.push(name)
    else if (left) {
      const rest = item.exchange
        ? { ...item, exchange: { ...item.exchange, ...left }, stretch: undefined }
        : { ...item, request: left.request }
      following.push(() => writeQueued(dataDir, name, rest))
    }
  }
  return [
    ...erasureOf(going, `${counted(going.length, 'queued message')} will go`, (name) =>
      dequeue(dataDir, name),
    ).map((erasure): Erasure => ({ ...erasure, counts: { queued: going.length } })),
    ...erasureOf(
      following,
      `${counted(following.length, 'queued message')} will lose the words that came before`,
      (write) => write(),
    ),
  ]
}

export const inSessions: Eraser = ({ dataDir }, forgetting) => {
  const turns = (isRealFolder(sessionsFolder(dataDir)) ? sessionNames(dataDir) : []).flatMap((name) => {
    const file = join(sessionsFolder(dataDir), name, `${TURN.name}.json`)
    const turn: OpenTurn = { ...TURN.empty, ...readFields(file) }
    const source = { project: turn.captured?.project.key, session: turn.captured?.sessionId }
    const left = forgetting.takesProject(source.project)
      ? { ...TURN.empty, captured: undefined }
      : cleared(forgetting, turn, source)
    return left ? { file, turn: { ...turn, ...left, from: turn.from } } : []
  })
  const held = isRealFolder(sessionsFolder(dataDir)) ? heldFiles(dataDir) : []
  const old = filesIn(sessionsFolder(dataDir)).filter(
    (path) =>
      path.endsWith('.json') && holdsCopy(forgetting, unlessMissing(() => readFileSync(path, 'utf8')) ?? ''),
  )
  return [
    ...erasureOf(turns, `${counted(turns.length, 'session')} will lose the last request`, ({ file, turn }) =>
      replaceFile(file, JSON.stringify(turn)),
    ),
    ...erasureOf(old, `${counted(old.length, 'session')} of version 0.3 will go`, removeFile),
    ...erasureOf(held, `${counted(held.length, 'waiting reminder')} will go`, removeFile),
  ]
}

/**
 * These hold no text. Without them a paused session would capture again, and a scheduled prompt would count
 * as typed.
 */
const KEPT_SLOTS = ['pause.json', 'schedule.json']

export function eraseSessions(dataDir: string): void {
  if (!isRealFolder(sessionsFolder(dataDir))) removeTree(sessionsFolder(dataDir))
  for (const session of filesIn(sessionsFolder(dataDir))) {
    const all = filesIn(session)
    const going = all.filter((path) => !KEPT_SLOTS.some((slot) => path.endsWith(slot)))
    for (const path of going.length === all.length ? [session] : going) removeTree(path)
  }
}

export const inNotices: Eraser = ({ dataDir }, { ids, takesProject }) => {
  const going = filesIn(dataFile(dataDir, 'notices')).filter(
    (path) =>
      [...ids].some((id) => path.endsWith(`-${id}.json`)) || takesProject(asText(readFields(path)?.project)),
  )
  return erasureOf(going, `${counted(going.length, 'notice')} will go`, removeFile)
}

/** The eraser of a log, which drops the entries that `goes` picks. */
function inLog(
  name: DataFileName,
  noun: string,
  goes: (entry: Fields, forgetting: Forgetting) => boolean,
): Eraser {
  return ({ dataDir }, forgetting) => {
    const file = dataFile(dataDir, name)
    const isGoing = (entry: Fields): boolean =>
      forgetting.takesProject(asText(entry.project)) || goes(entry, forgetting)
    const { length } = readLog(file).filter(isGoing)
    const what = `${counted(length, 'entry', 'entries')} of ${noun} will go`
    return length > 0 ? [{ what, apply: () => rewriteLog(file, (entry) => !isGoing(entry)) }] : []
  }
}

/** A denied command can hold the user's words, in a commit message for one. */
export const inGuardLog = inLog(
  'guard-log.jsonl',
  "the guard's log",
  ({ call, part, reason, project }, { isEchoedIn }) =>
    asTexts([call, part, reason]).some((text) => isEchoedIn(text, { project: asText(project) })),
)

/** The agent's message, and the findings about it, can repeat the user's words. */
export const inSendBacks = inLog(
  'send-backs.jsonl',
  "the review's log",
  ({ message, findings, project }, { isEchoedIn }) =>
    asTexts([message, ...asList(findings).map((finding) => asFields(finding).text)]).some((text) =>
      isEchoedIn(text, { project: asText(project) }),
    ),
)

/** A cached verdict holds cues that give away the correction's content, so it is erased too. */
export const inVerdicts = inLog(
  'verdicts.jsonl',
  "the report's cache",
  ({ fingerprints, project }, { hasFingerprint }) =>
    asTexts(fingerprints).some((each) => hasFingerprint(each, { project: asText(project) })),
)

export const inOldLog = inLog('log.jsonl', 'the log of version 0.3', (entry, forgetting) =>
  holdsCopy(forgetting, JSON.stringify(entry)),
)

/** Version 0.3 noted no source beside a text, so each string in its JSON is looked at. */
function holdsCopy({ isCopy, takesProject }: Forgetting, json: string): boolean {
  const strings = (json.match(/"(?:[^"\\]|\\.)*"/g) ?? []).map(
    (text) => asText(parseFields(`{"text":${text}}`)?.text) ?? '',
  )
  return strings.some((text) => takesProject(text) || isCopy(text, {}))
}
