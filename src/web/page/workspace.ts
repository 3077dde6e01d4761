import { createContext } from 'preact'
import { useContext, useRef, useState } from 'preact/hooks'
import type { Removal } from '../../app/undo/removals.ts'
import type { Language } from '../../core/text/language.ts'
import type { Overview } from '../server/overview.ts'
import type { Address } from './address.ts'
import type { Choice } from './projects.ts'
import type { Words } from './words/english.ts'

/** With a `removal`, it offers to undo that. */
export type Toast = { text: string; isProblem?: boolean; removal?: Removal }

type Change = (run: () => Promise<Toast | undefined>) => Promise<boolean>

/** What every view shares. */
export type Workspace = Overview & {
  language: Language
  words: Words
  address: Address
  go(change: Partial<Address>): void
  project: Choice
  choices: Choice[]
  /** What has been typed and not saved. It outlasts a change of view or project, and is never written anywhere. */
  drafts: Map<string, unknown>
  /** Goes up whenever what is stored may have changed. */
  revision: number
  /** Makes a change, reports how it went and refreshes the view. Resolves to whether it worked. */
  change: Change
}

export const WorkspaceContext = createContext<Workspace | undefined>(undefined)

export function useWorkspace(): Workspace {
  const workspace = useContext(WorkspaceContext)
  if (!workspace) throw new Error('A view is rendered outside the shell')
  return workspace
}

/** `change` for one control, which does nothing while its last change is under way. */
export function useChange(): Change {
  const { change } = useWorkspace()
  const isBusy = useRef(false)
  return async (run) => {
    if (isBusy.current) return false
    isBusy.current = true
    const worked = await change(run)
    isBusy.current = false
    return worked
  }
}

/** Undefined while there is no draft under this name. */
export function useDraft<T>(name: string): [T | undefined, (draft: T | undefined) => void] {
  const { drafts } = useWorkspace()
  const [, render] = useState({})
  return [
    drafts.get(name) as T | undefined,
    (draft) => {
      drafts.set(name, draft)
      render({})
    },
  ]
}
