import type { Result } from '../result.ts'

const START_MARKER = '<!-- off-the-wall:checklist:start -->'
const END_MARKER = '<!-- off-the-wall:checklist:end -->'

const MARKER_OR_FENCE =
  /^[ \t]*(?:<!--[ \t]*off-the-wall:checklist:(start|end)[ \t]*-->[ \t]*$|(`{3,}(?!.*`)|~{3,}))/gim

/** `start` to `end` includes the markers, and `body` is what lies between them, line ends included. */
export type ChecklistBlock = { start: number; end: number; bodyStart: number; body: string }

type Marker = { opens: boolean; start: number; end: number }

/** Undefined if there is no block. Fails, naming the line, unless the markers are exactly one pair. */
export function findBlock(text: string): Result<ChecklistBlock | undefined> {
  const [first, second, third] = markersIn(text)
  const broken = ({ start }: Marker, problem: string): Result<never> => ({
    ok: false,
    reason: `line ${text.slice(0, start).split(/\r\n?|\n/).length}: ${problem}`,
  })
  if (!first) return { ok: true, value: undefined }
  if (!first.opens) return broken(first, `the checklist ends but never starts; put ${START_MARKER} above it`)
  if (!second) return broken(first, `the checklist starts but never ends; put ${END_MARKER} below it`)
  const extra = second.opens ? second : third
  if (extra) return broken(extra, 'a checklist marker is doubled; keep one start marker and one end marker')
  const body = text.slice(first.end, second.start)
  return { ok: true, value: { start: first.start, end: second.end, bodyStart: first.end, body } }
}

/** Markers in a fenced example are text. A fence that is never closed hides nothing. */
function markersIn(text: string): Marker[] {
  const markers: Marker[] = []
  let open: { fence: string; markersBefore: number } | undefined
  for (const { 0: line, 1: side, 2: fence = '', index = 0 } of text.matchAll(MARKER_OR_FENCE)) {
    if (side) markers.push({ opens: side.toLowerCase() === 'start', start: index, end: index + line.length })
    else if (!open) open = { fence, markersBefore: markers.length }
    else if (fence.startsWith(open.fence)) {
      markers.length = open.markersBefore
      open = undefined
    }
  }
  return markers
}

export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n'
}

export function withBody(text: string, block: ChecklistBlock, body: string): string {
  return text.slice(0, block.bodyStart) + body + text.slice(block.bodyStart + block.body.length)
}

/** Appends a block in such a way that `withoutBlock` gives back `text`. Undefined stands for no file. */
export function withNewBlock(text: string | undefined, lines: readonly string[]): string {
  const lineEnd = lineEndOf(text ?? '')
  const block = [START_MARKER, ...lines, END_MARKER].join(lineEnd)
  if (text === undefined) return block + lineEnd
  const endsItsLine = text === '' || text.endsWith(lineEnd)
  return endsItsLine ? text + lineEnd + block + lineEnd : text + lineEnd + lineEnd + block
}

/** Takes out the block and the blank line before it. Undefined if the block was the whole file. */
export function withoutBlock(text: string, { start, end }: ChecklistBlock): string | undefined {
  const lineEnd = lineEndOf(text)
  const chomp = (part: string): string => (part.endsWith(lineEnd) ? part.slice(0, -lineEnd.length) : part)
  const before = text.slice(0, start)
  const after = text.slice(end).replace(/^(?:\r\n?|\n)/, '')
  if (before === '') return after || undefined
  if (end === text.length) return chomp(chomp(before))
  const followsBlankLine = before === lineEnd || before.endsWith(lineEnd + lineEnd)
  return (followsBlankLine ? chomp(before) : before) + after
}
