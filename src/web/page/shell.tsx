import type { JSX } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { messageOf } from '../../core/result.ts'
import { Brand, Field } from '../shared/parts.tsx'
import { Problem } from './problem.tsx'
import { Toasts } from './toasts.tsx'
import { useAnswerIn } from './use-answer.ts'
import { VIEWS } from './views.ts'
import { type Toast, type Workspace, WorkspaceContext } from './workspace.ts'

const hashOf = ({ title }: { title: string }): string => `#${title.toLowerCase()}`
const viewInAddress = (): (typeof VIEWS)[number] =>
  VIEWS.find((view) => hashOf(view) === location.hash) ?? VIEWS[0]

export function Shell(): JSX.Element {
  const [view, setView] = useState(viewInAddress)
  const [folder, setFolder] = useState<string>()
  const [revision, setRevision] = useState(0)
  const [toast, setToast] = useState<Toast>()
  const heading = useRef<HTMLHeadingElement>(null)
  const { answer: overview, problem } = useAnswerIn(undefined, revision, 'overview', {})
  const refresh = (): void => setRevision((last) => last + 1)

  useEffect(() => {
    addEventListener('hashchange', () => {
      setView(viewInAddress())
      heading.current?.focus({ preventScroll: true })
      scrollTo(0, 0)
    })
    // The user has been working with the agent in another window.
    addEventListener('focus', refresh)
  }, [])
  useEffect(() => {
    document.title = `${view.title} · Off the Wall`
  }, [view])

  const change: Workspace['change'] = async (run) => {
    const outcome = await run().catch((cause): Toast => ({ text: messageOf(cause), isProblem: true }))
    setToast(outcome)
    refresh()
    return !outcome?.isProblem
  }
  const choices = overview?.projects.filter((each) => each.folder) ?? []
  const project = choices.find((each) => each.folder === folder) ?? choices[0]

  return (
    <div class="shell">
      <header class="side">
        <Brand />
        <nav aria-label="Views">
          {VIEWS.map((each) => (
            <a key={each.title} href={hashOf(each)} aria-current={each === view ? 'page' : undefined}>
              {each.title}
            </a>
          ))}
        </nav>
        {project && (
          <Field title="Working in">
            <select value={project.folder} onChange={({ currentTarget }) => setFolder(currentTarget.value)}>
              {choices.map((each) => (
                <option key={each.key} value={each.folder}>
                  {each.name}
                </option>
              ))}
            </select>
          </Field>
        )}
        {overview && (
          <p class="note version">Version {overview.version}. This page runs on your machine only.</p>
        )}
      </header>
      <main class="stack">
        <header class="title">
          <h1 ref={heading} tabIndex={-1}>
            {view.title}
          </h1>
          <p>{view.lead}</p>
        </header>
        <Problem text={problem} />
        <Problem
          title="Only the standard guards run until the settings are fixed"
          text={overview?.configProblem}
        />
        {overview && project && (
          <WorkspaceContext.Provider value={{ ...overview, project, revision, change }}>
            <view.View />
          </WorkspaceContext.Provider>
        )}
      </main>
      <Toasts toast={toast} onClose={() => setToast(undefined)} />
    </div>
  )
}
