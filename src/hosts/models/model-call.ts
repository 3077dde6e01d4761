import type { Env } from '../hook-protocol.ts'

export type ModelRequest = {
  model: string
  /** Fixed text. It may be written to a temporary file, so the user's words belong in `input`. */
  instructions: string
  /** Sent as JSON, so that nothing in it reads as a command or an `@file` mention. */
  input: object
  env: Env
  timeoutMs: number
  signal?: AbortSignal
}

export type ModelFailure = 'missing' | 'logged-out' | 'plan-limit' | 'rate-limit' | 'timeout' | 'failed'

export type ModelAnswer =
  | { ok: true; text: string; tokens: number }
  /** `reason` is one line for the user. It never repeats the input. */
  | { ok: false; cause: ModelFailure; reason: string }

/** One question to the user's own host command, with no tools, hooks or saved session. Never throws. */
export type CallModel = (request: ModelRequest) => Promise<ModelAnswer>
