import { findBlock } from '../checklist/block.ts'
import { byteLength } from '../recall/block.ts'
import { wordsOf } from '../recall/words.ts'
import { shorten, tidy } from '../text/clip.ts'
import { maskSecrets } from '../text/secrets.ts'
import type { Complaint } from './complaint.ts'

/** A line of CLAUDE.md or its like, masked and without its list marker. */
export type InstructionLine = { file: string; text: string }

const LINE_LENGTH = 400

/** What a file says outside our checklist, which is read on its own. */
export function instructionLines(file: string, text: string): InstructionLine[] {
  const found = findBlock(text)
  const block = found.ok ? found.value : undefined
  const own = block ? text.slice(0, block.start) + text.slice(block.end) : text
  return maskSecrets(own.normalize())
    .split(/\r\n?|\n/)
    .map((line) => shorten(tidy(line).replace(/^(?:[-*+]|\d+[.)]) /, ''), LINE_LENGTH))
    .filter((line) => /\p{L}/u.test(line))
    .map((line) => ({ file, text: line }))
}

/** All the lines if they fit, and otherwise those that share most with a complaint. They keep their order. */
export function linesBearingOn(
  complaints: readonly Complaint[],
  lines: readonly InstructionLine[],
  mostBytes: number,
): InstructionLine[] {
  const meanings = (text: string): Set<number> =>
    new Set(wordsOf(text).flatMap(({ terms, weight }) => (weight === 1 ? terms.map(({ key }) => key) : [])))
  const said = complaints.map(({ correction: { quote, point = quote } }) => meanings(point))
  const scored = lines.map((line) => {
    const own = [...meanings(line.text)]
    return { line, score: Math.max(0, ...said.map((keys) => own.filter((key) => keys.has(key)).length)) }
  })
  let room = mostBytes
  const chosen = new Set<InstructionLine>()
  for (const { line } of scored.sort((a, b) => b.score - a.score)) {
    room -= byteLength(line.text) + 3
    if (room < 0) break
    chosen.add(line)
  }
  return lines.filter((line) => chosen.has(line))
}

/** A line that holds these very words. Whether other words mean the same is for a model to say. */
export function lineSaying(text: string, lines: readonly InstructionLine[]): InstructionLine | undefined {
  const bare = (each: string): string =>
    ` ${each
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join(' ')} `
  return lines.find((line) => bare(line.text).includes(bare(text.normalize())))
}
