import { asFields, asText, asTexts, type Fields } from '../json.ts'
import { shortId } from '../text/short-id.ts'

export const FORMAT_VERSION = 1

export const KINDS = [
  'stopped',
  'scope',
  'unverified',
  'misunderstood',
  'slow',
  'wrong',
  'ignored',
  'preference',
  'other',
] as const

export type Kind = (typeof KINDS)[number]

/** A model's guess about an earlier correction. It can keep a quote from being shown, and never deletes one. */
export type Relation = { id: string; as: 'repeats' | 'reverses' }

/** `personal` is about this user and not this code. With `everywhere` the words themselves say so. */
export type Reach = 'personal' | 'everywhere'

/** What a judge says about a correction. */
export type Labels = {
  kind?: Kind
  /** Meant to hold in later sessions, not only in the task at hand. */
  durable: boolean
  /** A way of working that fits every task. */
  standing: boolean
  /** The exact span of the quote that holds its point. */
  point?: string
  /** Words that a later request would use. Absent until a model has been asked for them. */
  cues?: string[]
  /** Commands, such as `git commit`, and path globs at which the correction applies. */
  commands: string[]
  paths: string[]
  relates?: Relation
  /** Absent for a correction that belongs to its project. */
  reach?: Reach
}

/** Where something was said. */
export type Place = {
  /** The key of the folder in which the session started. */
  project: string
  folder?: string
  /** The key of the repository's main work tree, which its subfolders and worktrees share. */
  repository?: string
  /** `host/owner/name`, by which another machine finds the same project. */
  remote?: string
  /** The folder's path inside its work tree. Absent at the top. */
  subfolder?: string
  /** Its folder is not on this machine. It attaches once a session starts in a clone with its `remote`. */
  unplaced?: true
}

export type Correction = Labels &
  Place & {
    id: string
    at: number
    quote: string
    /** The start of the request that the agent was working on. */
    about: string
    host?: string
    /** `live`, `history`, `manual`, `import` or `feedback`. */
    src: string
    origin?: string
    sessionId?: string
    /** Set when the weaker offline detector, not a model, took this for a correction. */
    judge?: 'offline'
    /** Stored by version 0.3, which had no labels, and not judged since. */
    unlabelled?: true
    /** What tidying found with all of the project's corrections in sight. It is trusted more than `relates`. */
    links?: Relation[]
    /** Tidying found that the words mean nothing outside their conversation. */
    vague?: true
    /** The fields that the user has set. No model changes them. */
    edited?: string[]
    pinned: boolean
    global: boolean
  }

/** Reads a stored record of any format version. Undefined if it holds no quote. */
export function readCorrection(fields: Fields): Correction | undefined {
  const { quote } = fields
  if (typeof quote !== 'string') return undefined
  const written = typeof fields.at === 'number' ? fields.at : 0
  // As milliseconds these would lie between 1970 and 1973, so a script has written seconds.
  const at = written >= 1e8 && written < 1e11 ? Math.round(written * 1000) : written
  const project = asText(fields.project) ?? ''
  return {
    id: asText(fields.id) ?? idFor({ project, at: written, quote }),
    at,
    quote,
    about: asText(fields.about) ?? '',
    host: asText(fields.host),
    src: asText(fields.src) ?? 'unknown',
    project,
    origin: asText(fields.origin),
    sessionId: asText(fields.sessionId),
    folder: asText(fields.folder),
    repository: asText(fields.repository),
    remote: asText(fields.remote),
    subfolder: asText(fields.subfolder),
    judge: fields.judge === 'offline' ? 'offline' : undefined,
    unplaced: fields.unplaced === true || undefined,
    ...readLabels(fields, quote),
    unlabelled: isUnlabelled(fields) || undefined,
    links: Array.isArray(fields.links) ? fields.links.flatMap((link) => readRelation(link) ?? []) : undefined,
    vague: fields.vague === true || undefined,
    edited: Array.isArray(fields.edited) ? asTexts(fields.edited) : undefined,
    pinned: fields.pinned === true,
    global: fields.global === true,
  }
}

/** Takes the labels that are well formed. A `point` that is not an exact span of `quote` is not. */
export function readLabels(fields: Fields, quote: string): Labels {
  const point = asText(fields.point)?.trim()
  return {
    kind: KINDS.find((kind) => kind === fields.kind) ?? kindOfSeededRule(fields),
    durable: fields.durable !== false,
    standing: fields.standing === true,
    point: point && quote.includes(point) ? point : undefined,
    cues: Array.isArray(fields.cues) && !awaitsCues(fields.cues) ? asTexts(fields.cues) : undefined,
    commands: asTexts(fields.commands),
    paths: asTexts(fields.paths),
    relates: readRelation(fields.relates),
    reach: fields.reach === 'personal' || fields.reach === 'everywhere' ? fields.reach : undefined,
  }
}

/**
 * Version 0.4 sends a record with no cues to its first host if it does not know the record's own. So
 * one that has a host is stored with a list that 0.4 takes for cues, and that we take for none.
 */
export function withCuesAwaited(row: Fields): Fields {
  return row.host && row.cues === undefined ? { ...row, cues: [''] } : row
}

const awaitsCues = (cues: unknown[]): boolean => cues.length === 1 && cues[0] === ''

function readRelation(value: unknown): Relation | undefined {
  const { id, as } = asFields(value)
  return typeof id === 'string' && id !== '' && (as === 'repeats' || as === 'reverses')
    ? { id, as }
    : undefined
}

export function isUnlabelled({ unlabelled, v, durable, standing }: Fields): boolean {
  return unlabelled === true || (v === undefined && typeof durable !== 'boolean' && standing !== true)
}

/** Derived from the content, so that saving the same message again after a crash gives the same id. */
export function idFor({ project, at, quote }: Pick<Correction, 'project' | 'at' | 'quote'>): string {
  return shortId(`${project}\n${at}\n${quote}`)
}

/** The id of the `copy`th line that has the same one, as happens when a line is copied in an editor. */
export const copyId = (id: string, copy: number): string => (copy > 1 ? `${id}-${copy}` : id)
export const originalId = (id: string): string => id.replace(/-\d+$/, '')

const KIND_BY_FIRST_WORD = new Map<string, Kind>([
  ['stopped', 'stopped'],
  ['shrank', 'scope'],
  ['claimed', 'unverified'],
  ['misunderstood', 'misunderstood'],
  ['too', 'slow'],
  ['gave', 'wrong'],
  ['ignored', 'ignored'],
  ['another', 'other'],
])

/** Version 0.3 kept a seeded record's kind only as an English description in `rule`. */
function kindOfSeededRule({ src, rule }: Fields): Kind | undefined {
  if (src !== 'history' || typeof rule !== 'string') return undefined
  return KIND_BY_FIRST_WORD.get(rule.toLowerCase().split(/\W/, 1)[0] ?? '')
}
