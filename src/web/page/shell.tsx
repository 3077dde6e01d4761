import type { JSX } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { browserLanguage } from '../shared/language-switch.tsx'
import { useAddress } from './address.ts'
import { describeFailure } from './api.ts'
import { Dock } from './dock.tsx'
import { Main } from './main-area.tsx'
import { Problem } from './problem.tsx'
import { choicesOf } from './projects.ts'
import { Side } from './side.tsx'
import { useAnswerIn } from './use-answer.ts'
import { ENGLISH } from './words/english.ts'
import { KOREAN } from './words/korean.ts'
import { type Toast, type Workspace, WorkspaceContext } from './workspace.ts'

export function Shell(): JSX.Element {
  const [address, go] = useAddress()
  const [revision, setRevision] = useState(0)
  const [toast, setToast] = useState<Toast>()
  const drafts = useRef(new Map<string, unknown>()).current
  const lastChange = useRef<Promise<unknown>>(Promise.resolve())
  const { answer: overview, problem } = useAnswerIn(undefined, revision, 'overview', {})
  const refresh = (): void => setRevision((last) => last + 1)
  const language = address.lang === 'en' || address.lang === 'ko' ? address.lang : browserLanguage()
  const words = { en: ENGLISH, ko: KOREAN }[language]

  // The user has been working with the agent in another window.
  useEffect(() => addEventListener('focus', refresh), [])
  // The project that the command was run for goes into the address once. Only the user changes it.
  const chosen = address.project || overview?.projects[0]?.folder
  useEffect(() => {
    if (chosen !== address.project) go({ project: chosen })
  }, [chosen, address.project])

  const change: Workspace['change'] = async (run) => {
    // Changes run one at a time, in the order of the clicks.
    const running = lastChange.current
      .then(run)
      .catch((cause): Toast => ({ text: describeFailure(cause, words), isProblem: true }))
    lastChange.current = running
    const outcome = await running
    setToast(outcome)
    // After a failure the view stays as it is, with whatever is being typed in it.
    if (!outcome?.isProblem) refresh()
    return !outcome?.isProblem
  }

  const choices = overview && chosen ? choicesOf(overview.projects, chosen, words) : []
  const project = choices.find(({ id }) => id === chosen)
  if (!overview || !project) {
    return (
      <main>
        <Problem title={words.shell.failed} text={problem ? describeFailure(problem, words) : undefined} />
      </main>
    )
  }
  return (
    <WorkspaceContext.Provider
      value={{ ...overview, language, words, address, go, project, choices, drafts, revision, change }}
    >
      <div class="shell">
        <Side />
        <Main />
        <Dock toast={toast} onClose={() => setToast(undefined)} />
      </div>
    </WorkspaceContext.Provider>
  )
}
