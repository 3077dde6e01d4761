import { messageOf } from '../../core/result.ts'
import type { operations } from '../server/operations.ts'
import type { Words } from './words/english.ts'

type Operations = typeof operations

export type Name = keyof Operations
export type Input<N extends Name> = Parameters<Operations[N]>[1]
export type Answer<N extends Name> = Awaited<ReturnType<Operations[N]>>

class ServerGone extends Error {}

/** A sentence for the user about why `ask` failed. */
export function describeFailure(cause: unknown, words: Words): string {
  return cause instanceof ServerGone ? words.shell.ended : messageOf(cause)
}

/** Without a folder, in the project that `otw ui` was started for. */
export async function ask<N extends Name>(name: N, input: Input<N>, folder?: string): Promise<Answer<N>> {
  const response = await fetch(`/api/${name}`, {
    method: 'POST',
    headers: { 'x-otw-token': new URLSearchParams(location.search).get('token') ?? '' },
    body: JSON.stringify({ folder, input }),
  }).catch(() => {
    throw new ServerGone()
  })
  if (!response.ok) throw new Error(await response.text())
  return (await response.json()).answer
}
