import { createContext } from 'preact'
import { useContext } from 'preact/hooks'
import type { KnownProject } from '../server/overview.ts'

export type Toast = { text: string; isProblem?: boolean; action?: { label: string; run(): void } }

/** What every view shares. */
export type Workspace = {
  otw: string
  project: KnownProject
  projects: KnownProject[]
  /** Goes up whenever what is stored may have changed. */
  revision: number
  /** Makes a change, reports how it went and refreshes the view. Resolves to whether it worked. */
  change(run: () => Promise<Toast | undefined>): Promise<boolean>
}

export const WorkspaceContext = createContext<Workspace | undefined>(undefined)

export function useWorkspace(): Workspace {
  const workspace = useContext(WorkspaceContext)
  if (!workspace) throw new Error('A view is rendered outside the shell')
  return workspace
}
