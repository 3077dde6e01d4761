import { useEffect, useRef, useState } from 'preact/hooks'
import { type Answer, ask, type Input, type Name } from './api.ts'
import { useWorkspace } from './workspace.ts'

export type Asked<N extends Name> = { answer?: Answer<N>; problem?: unknown }

/** Keeps the server's answer to `input` current, for the chosen project. */
export function useAnswer<N extends Name>(name: N, input: Input<N>): Asked<N> {
  const { project, revision } = useWorkspace()
  return useAnswerIn(project.folder, revision, name, input)
}

/**
 * The last answer stays until the next one comes, so typing makes nothing flicker and a failure takes no
 * form away. One request is out at a time, and those that were overtaken while they waited are never sent.
 */
export function useAnswerIn<N extends Name>(
  folder: string | undefined,
  revision: number,
  name: N,
  input: Input<N>,
): Asked<N> {
  const [asked, setAsked] = useState<Asked<N>>({})
  const queue = useRef(Promise.resolve())
  useEffect(() => {
    let isCurrent = true
    queue.current = queue.current.then(async () => {
      if (!isCurrent) return
      const next = await ask(name, input, folder).then(
        (answer) => ({ answer }),
        (cause) => ({ problem: cause }),
      )
      if (isCurrent) setAsked(({ answer }) => ({ answer, ...next }))
    })
    return () => {
      isCurrent = false
    }
  }, [folder, revision, name, JSON.stringify(input)])
  return asked
}
