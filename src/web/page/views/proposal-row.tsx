import type { JSX } from 'preact'
import type { SourceQuote as Source } from '../../../app/improve/plan.ts'
import { Quote } from '../../shared/parts.tsx'
import { type Answer, ask } from '../api.ts'
import { useChange, useWorkspace } from '../workspace.ts'

const MOST_SOURCES = 3

/** Shows what the server says of a proposal, whatever its kind. */
export function ProposalRow({
  proposal,
}: {
  proposal: Answer<'improvements'>['proposals'][number]
}): JSX.Element {
  const {
    code,
    text,
    quotes,
    details: [summary, ...details],
  } = proposal
  const { project, words } = useWorkspace()
  const change = useChange()
  const apply = (): Promise<boolean> =>
    change(() =>
      ask('applyProposal', { code }, project.folder).then(({ removal }) => ({
        text: words.improve.applied(text),
        removal,
      })),
    )
  const dismiss = (): Promise<boolean> =>
    change(() =>
      ask('dismissProposal', { code }, project.folder).then(({ removal }) => ({
        text: words.undo.done(removal),
        removal,
      })),
    )
  return (
    <li class="stack tight">
      <p class="remedy" lang="en">
        {text}
      </p>
      <Sources quotes={quotes} />
      {summary && (
        <div class="inset stack tight" lang="en">
          <h3>{summary}</h3>
          {details.length > 0 && <code class="lines">{details.join('\n')}</code>}
        </div>
      )}
      <div class="cluster decision">
        <button type="button" class="primary" onClick={apply}>
          {words.improve.apply}
        </button>
        <button type="button" onClick={dismiss}>
          {words.improve.dismiss}
        </button>
      </div>
    </li>
  )
}

/** The user's words behind a remedy, each wording once. */
export function Sources({ quotes }: { quotes: readonly Source[] }): JSX.Element {
  const wordings = [...new Set(quotes.map(({ words }) => words))].slice(0, MOST_SOURCES)
  return (
    <div class="sources">
      {wordings.map((words) => (
        <Quote key={words} text={words} />
      ))}
    </div>
  )
}
