import { type Markup, readMessage } from '../conversation/authorship.ts'
import { type Fields, isFields } from '../json.ts'
import type { Correction } from './correction.ts'

export const PROJECT_KEY = /^cwd:[0-9a-f]{64}$/

/** The latest time that a `Date` can hold. */
const END_OF_TIME = 8.64e15

const MACHINE_FLAGS = [
  'isMeta',
  'isCompactSummary',
  'isSidechain',
  'toolUseResult',
  'isAutomated',
  'automated',
]
const SOURCE_FIELDS = ['origin', 'source', 'role', 'input_source', 'inputSource']
const MACHINE_SOURCE =
  /^(?:agent|api|assistant|automat(?:ed|ion)|background|bot|compact(?:ion)?|cron|developer|exec|extension|guardian|hook|internal|mcp|model|relay|review|schedule[dr]|sdk|subagent|system|tool)(?:$|[-_:/.])/i

/** Texts of hosts and scripts that version 0.3 took for a person's, beside those that are known by their kind. */
const STORED_BY_MISTAKE: Markup = {
  machineOpenings: [
    ...[
      'automation:',
      'relay:',
      'scheduled task:',
      'cron job:',
      '[request interrupted',
      '# agents.md instructions',
    ],
    ...['<skill>', '<instructions>', '<permissions instructions>', '<automation>', 'stop hook feedback:'],
    ...[
      'caveat: the messages below were generated',
      'this session is being continued from a previous conversation',
    ],
    ...['base directory for this skill:', 'implement the following plan:\n', 'tool loaded.\n'],
  ],
}

/** A record that fails this is quarantined: kept and counted, but never shown to an agent. */
export function isQuotable(correction: Correction, fields: Fields): boolean {
  const { quote, project, origin, at } = correction
  if (quote.trim() === '' || !PROJECT_KEY.test(project) || !(at > 0 && at < END_OF_TIME)) return false
  if (origin !== 'interactive-user' && origin !== 'history-user') return false
  // Versioned records were checked when they were saved. Older ones may hold a machine's words.
  return fields.v !== undefined || !isMachineMade(quote, fields)
}

export function isMachineMade(quote: string, fields: Fields): boolean {
  const marked = [fields, fields.metadata, fields.message, fields.payload]
    .filter(isFields)
    .some(hasMachineMark)
  return marked || readMessage(quote, STORED_BY_MISTAKE).from !== 'person'
}

function hasMachineMark(fields: Fields): boolean {
  const thread = fields.thread_source ?? fields.threadSource ?? 'user'
  const namesMachine = (value: unknown): boolean =>
    isFields(value) || (typeof value === 'string' && MACHINE_SOURCE.test(value))
  return (
    thread !== 'user' ||
    MACHINE_FLAGS.some((flag) => fields[flag]) ||
    SOURCE_FIELDS.some((field) => namesMachine(fields[field]))
  )
}
