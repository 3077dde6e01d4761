import { Decompress } from 'fzstd'
import type { Entry } from '../../core/conversation/entry.ts'
import type { HostName } from '../../core/conversation/host-name.ts'
import { encodingOf } from '../../core/text/encoding.ts'
import { entriesIn, mergeSteps, type Progress, progressFrom, subagentSteps } from './entries.ts'
import { chunksOf } from './lines.ts'
import type { ReadOptions } from './transcript.ts'
import { transcriptReaders } from './transcript-readers.ts'

/** The file is read as `entries` is iterated, once. That throws if it cannot be read or unpacked. */
export type Reading = Progress & { entries: Iterable<Entry> }

/** A whole transcript, compressed or not. With `steps`, those of its subagents are among them. */
export function readTranscript(host: HostName, file: string, options: ReadOptions = {}): Reading {
  const reader = transcriptReaders[host]
  const progress = progressFrom(0)
  const chunks = file.endsWith('.zst') ? unpacked(chunksOf(file)) : asUtf8(chunksOf(file))
  const own = entriesIn(reader, chunks, options, progress)
  const entries = options.steps ? mergeSteps(own, subagentSteps(reader, file, 0)) : own
  return Object.assign(progress, { entries })
}

/** The part of a live transcript between two byte offsets. `offset` is where to go on next time. */
export function readStretch(
  host: HostName,
  { file, from, to }: { file: string; from: number; to?: number },
  options: ReadOptions = {},
): Reading {
  const progress = progressFrom(from)
  const entries = entriesIn(transcriptReaders[host], chunksOf(file, from, to), options, progress)
  return Object.assign(progress, { entries })
}

/** Small, because all that one slice unpacks to is held at once, and transcripts pack very well. */
const PACKED_SLICE = 1024

function* unpacked(chunks: Iterable<Buffer>): Generator<Buffer> {
  const ready: Buffer[] = []
  const stream = new Decompress((block) => ready.push(Buffer.from(block)))
  for (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += PACKED_SLICE) {
      // A copy, since the decoder keeps what it is given and the chunk will be overwritten.
      stream.push(new Uint8Array(chunk.subarray(start, start + PACKED_SLICE)))
      yield* ready.splice(0)
    }
  }
  stream.push(new Uint8Array(0), true)
  yield* ready
}

/** No host writes UTF-16, but PowerShell does when a transcript is copied through it. */
function* asUtf8(chunks: Iterable<Buffer>): Generator<Buffer> {
  let decoder: TextDecoder | undefined
  for (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk))
    yield decoder.encoding === 'utf-8' ? chunk : Buffer.from(decoder.decode(chunk, { stream: true }))
  }
}
