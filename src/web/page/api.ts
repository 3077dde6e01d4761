import type { operations } from '../server/operations.ts'

type Operations = typeof operations

export type Name = keyof Operations
export type Input<N extends Name> = Parameters<Operations[N]>[1]
export type Answer<N extends Name> = Awaited<ReturnType<Operations[N]>>

/** Without a folder, in the project that `otw ui` was started for. Rejects with a sentence for the user. */
export async function ask<N extends Name>(name: N, input: Input<N>, folder?: string): Promise<Answer<N>> {
  const response = await fetch(`/api/${name}`, {
    method: 'POST',
    headers: { 'x-otw-token': new URLSearchParams(location.search).get('token') ?? '' },
    body: JSON.stringify({ folder, input }),
  }).catch(() => {
    throw new Error('"otw ui" has ended. Run it again, and open the new address.')
  })
  if (!response.ok) throw new Error(await response.text())
  return (await response.json()).answer
}
