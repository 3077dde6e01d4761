import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { Sentence, Verdict } from '../shared/parts.tsx'
import type { ViewName } from './address.ts'
import { NeedsProject } from './needs-project.tsx'
import { Problem } from './problem.tsx'
import { CorrectionsView } from './views/corrections.tsx'
import { GuardView } from './views/guard.tsx'
import { ImproveView } from './views/improve.tsx'
import { RecallView } from './views/recall.tsx'
import { ReviewView } from './views/review.tsx'
import { TrendsView } from './views/trends.tsx'
import { useWorkspace } from './workspace.ts'

const VIEWS: Record<ViewName, { View(): JSX.Element; needsFolder?: true }> = {
  corrections: { View: CorrectionsView },
  recall: { View: RecallView, needsFolder: true },
  trends: { View: TrendsView },
  guard: { View: GuardView, needsFolder: true },
  review: { View: ReviewView, needsFolder: true },
  improve: { View: ImproveView, needsFolder: true },
}

export function Main(): JSX.Element {
  const { words, address, project, otw, configProblem, hasHookRun } = useWorkspace()
  const { View, needsFolder } = VIEWS[address.view]
  const { title, lead } = words[address.view]
  const heading = useRef<HTMLHeadingElement>(null)
  const shown = useRef(address.view)
  useEffect(() => {
    document.title = `${title} · Off the Wall`
    if (shown.current === address.view) return
    shown.current = address.view
    heading.current?.focus({ preventScroll: true })
    scrollTo(0, 0)
  }, [title])

  return (
    <main class="stack">
      <header class="title">
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <p>{lead}</p>
      </header>
      <Problem title={words.shell.badSettings} text={configProblem} />
      {!hasHookRun && (
        <Verdict tone="bad" title={words.shell.installFirst}>
          <Sentence text={words.shell.howToInstall(otw)} />
        </Verdict>
      )}
      {needsFolder && !project.folder ? <NeedsProject /> : <View key={project.id} />}
    </main>
  )
}
