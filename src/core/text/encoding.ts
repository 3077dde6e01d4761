export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be'

/** Notepad marks UTF-16 with a byte-order mark; other tools leave only the zero byte of an ASCII start. */
export function encodingOf(bytes: Uint8Array): Encoding {
  const [first, second] = bytes
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be'
  return 'utf-8'
}

/** A file as a person saved it, without its byte-order mark. Undefined if it is not Unicode text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}
