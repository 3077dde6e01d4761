import type { ListedModel, Tiers } from '../core/routing/tiers.ts'
import type { SpawnManner } from '../core/routing/wording.ts'
import type { Tier } from '../core/settings/settings.ts'
import type { Env, Finished } from '../process/run-command.ts'
import type { Machine } from './host.ts'

/** A host's models, and how its own command puts a question to one. */
export type ModelAccess = {
  /** One question with no tools, hooks or saved session. Never throws. */
  ask: AskModel
  /** What the user does when the host is logged out, by the provider that it is set to use. */
  howToLogIn(machine: Machine): string
  /** Used when the account's own list is not known. */
  fallback: Tiers
  judgeTier: Tier
  /** The model that judges where the host is set to a provider without those tiers. Empty for its own default. */
  ownModel?(machine: Machine): string | undefined
  /** How its spawn tool takes a model. Absent where a subagent's model cannot be chosen. */
  routing?: SpawnManner
  /** The account's models, from a file that the host keeps. Empty when there is none. Never throws. */
  readListed?(configDir: string): ListedModel[]
  /** How to get the list from the host's command instead, which is too slow for a hook. */
  listing?: { args: string[]; read(stdout: string): ListedModel[] }
}

export type AskModel = (request: ModelRequest) => Promise<ModelAnswer>

export type ModelRequest = Machine & {
  /** Empty for the model that the host is set to use. */
  model: string
  /** Fixed text. It may be written to a temporary file, so the user's words belong in `input`. */
  instructions: string
  /** Sent as JSON, so that nothing in it reads as a command or an `@file` mention. */
  input: object
  timeoutMs: number
  signal?: AbortSignal
}

export type ModelFailure =
  'missing' | 'logged-out' | 'no-model' | 'plan-limit' | 'rate-limit' | 'timeout' | 'failed'

export type ModelAnswer =
  | { ok: true; text: string; tokens: number }
  /** `reason` is one line for the user. It never repeats the input. */
  | { ok: false; cause: ModelFailure; reason: string }

/** How to put one prompt to a host with our hooks on, as `otw bench` does. The prompt goes on stdin. */
export type BenchRunner = {
  args(model: string, pluginFolder: string): string[]
  env?: Env
  readAnswer(run: Finished, request: ModelRequest): ModelAnswer
  /** What hooks really got into the model's context, by the host's own account. Undefined with no transcript. */
  contextAdded(run: Finished, configDir: string): string | undefined
}
