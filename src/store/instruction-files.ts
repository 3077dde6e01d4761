import { accessSync, constants, existsSync, readFileSync, readlinkSync, realpathSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { encodingOf } from '../core/text/encoding.ts'
import { removeFile, unlessMissing } from './files.ts'
import { readUserFile } from './user-file.ts'
import { replaceFile } from './write-file.ts'

const MAX_MEBIBYTES = 1
const MAX_LINKS = 10

export type InstructionFile = {
  path: string
  /** Where `path` leads. Many projects link one of the two files to the other. */
  target: string
  /** Without its byte-order mark. Undefined when there is no file. */
  text: string | undefined
}

/** `folder` and those above it, up to the top of its repository: the hosts read them all. */
export function instructionFolders(folder: string): string[] {
  const isTop = dirname(folder) === folder || existsSync(join(folder, '.git'))
  return isTop ? [folder] : [folder, ...instructionFolders(dirname(folder))]
}

/** Undefined when there is no file. */
export function readInstructionText(path: string): string | undefined {
  // Many projects link one file to the other before either exists.
  return existsSync(path) ? readUserFile(path, MAX_MEBIBYTES) : undefined
}

export function readInstructionFile(path: string): InstructionFile {
  return { path, text: readInstructionText(path), target: targetOf(path) }
}

/** Also follows a link to a file that does not exist yet. */
function targetOf(path: string, links = 0): string {
  const real = unlessMissing(() => realpathSync(path))
  const link = real || links === MAX_LINKS ? undefined : unlessMissing(() => readlinkSync(path))
  return link ? targetOf(resolve(dirname(path), link), links + 1) : (real ?? path)
}

/** Throws unless `writeInstructionFile` may change this file. */
export function requireWritable({ path, target, text }: InstructionFile): void {
  // A clone could otherwise link CLAUDE.md to a shell profile.
  if (!/(?:\.(?:mdc?|markdown|txt)|rules)$/i.test(target))
    throw new Error(`${path} links to ${target}, which is not a Markdown file; remove the link`)
  try {
    accessSync(text === undefined ? dirname(target) : target, constants.W_OK)
  } catch {
    throw new Error(`${target} cannot be written; check its permissions`)
  }
}

/** Keeps the file's encoding, byte-order mark, permissions and links. Undefined removes the file. */
export function writeInstructionFile(file: InstructionFile, text: string | undefined): void {
  const { path, target } = file
  if (readInstructionText(path) !== file.text) throw new Error(`${path} has changed meanwhile; try again`)
  if (text === undefined) removeFile(target)
  else {
    const bytes = file.text === undefined ? text : encodedLike(readFileSync(target), text)
    replaceFile(target, bytes, { flush: true, mode: 0o666 })
  }
}

function encodedLike(model: Buffer, text: string): Buffer {
  const encoding = encodingOf(model)
  const encode = (part: string): Buffer => {
    const bytes = Buffer.from(part, encoding === 'utf-8' ? 'utf8' : 'utf16le')
    return encoding === 'utf-16be' ? bytes.swap16() : bytes
  }
  const mark = encode('\ufeff')
  return encode(model.subarray(0, mark.length).equals(mark) ? `\ufeff${text}` : text)
}
