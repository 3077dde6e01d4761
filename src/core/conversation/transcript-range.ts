/** A position in a transcript. Only its host reads it; others may store it and compare it for equality. */
export type Cursor = number | string

/** What one turn wrote. */
export type TranscriptRange = { file: string; from: Cursor; to: Cursor }
