import { encodingOf } from '../../../core/text/encoding.ts'
import type { Transcripts } from '../../transcripts.ts'
import { entriesIn, mergeSteps, newProgress, subagentSteps } from './entries.ts'
import { readLastTurn } from './last-turn.ts'
import type { TranscriptReader } from './line-format.ts'
import { chunksOf } from './lines.ts'
import { holdsAny, transcriptSize } from './transcript-bytes.ts'

/** Above this size, skip the search for signs and have the worker read the range. */
const MOST_SEARCHED_BYTES = 8 * 1024 * 1024

/** For a host whose transcripts grow by lines. A cursor is a byte offset. */
export function lineTranscripts(reader: TranscriptReader): Transcripts {
  return {
    folders: reader.folders,
    fileName: reader.fileName,
    lostContext: reader.lostContext,
    read(file, options = {}) {
      const progress = newProgress()
      const chunks = file.endsWith('.zst') ? unpacked(chunksOf(file)) : asUtf8(chunksOf(file))
      const own = entriesIn(reader, chunks, { ...options, file }, progress)
      return { ...progress, entries: options.steps ? mergeSteps(own, subagentSteps(reader, file, 0)) : own }
    },
    readLastTurn: (file) => readLastTurn(reader, file),
    cursorAtEnd: transcriptSize,
    readRange: ({ file, from, to }, options = {}) =>
      entriesIn(reader, chunksOf(file, Number(from), Number(to)), { ...options, file }),
    mayHoldUnseenWords(range) {
      const signs = reader.signsOfUnseenWords
      const isLong = Number(range.to) - Number(range.from) > MOST_SEARCHED_BYTES
      return signs.length > 0 && (isLong || holdsAny(range, signs))
    },
  }
}

/** Small, because all that one slice unpacks to is held at once, and transcripts pack very well. */
const PACKED_SLICE = 1024

function* unpacked(chunks: Iterable<Buffer>): Generator<Buffer> {
  // It builds its tables when it is loaded, and no hook needs it.
  const { Decompress }: typeof import('fzstd') = require('fzstd')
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
