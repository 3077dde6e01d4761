/** Expected failure is a value. `reason` is written for the user. */
export type Result<T> = { ok: true; value: T } | { ok: false; reason: string }

/** Something the user asked for wrongly. The command line exits 2 for it, and 1 for any other error. */
export class UsageError extends Error {}

export function messageOf(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause)
}
