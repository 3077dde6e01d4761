import type { JSX } from 'preact'
import type { SourceQuote as Source } from '../../../app/improve/plan.ts'
import { Quote } from '../../shared/parts.tsx'
import { type Answer, ask } from '../api.ts'
import { onFirstClick } from '../first-click.ts'
import { dateOf } from '../format.ts'
import { useWorkspace } from '../workspace.ts'

const MOST_SOURCES = 3

export function ProposalRow({
  proposal,
}: {
  proposal: Answer<'improvements'>['proposals'][number]
}): JSX.Element {
  const { code, text, quotes, backTest, backTestSummary } = proposal
  const { change } = useWorkspace()
  const decide = (decision: 'applyProposal' | 'dismissProposal', outcome: string): Promise<boolean> =>
    change(() => ask(decision, { code }).then(() => ({ text: `${outcome}: ${text}` })))
  return (
    <li class="stack tight">
      <p class="remedy">{text}</p>
      <Sources quotes={quotes} />
      <div class="inset stack tight">
        <h3>{backTestSummary}</h3>
        {backTest.examples.map((example) => (
          <div key={`${example.at}${example.text}`} class="cluster spread">
            <code>{example.text}</code>
            <span class="note">{dateOf(example.at)}</span>
          </div>
        ))}
      </div>
      <div class="cluster decision">
        <button
          type="button"
          class="primary"
          onClick={onFirstClick(() => decide('applyProposal', 'Now in force'))}
        >
          Put in force
        </button>
        <button type="button" onClick={onFirstClick(() => decide('dismissProposal', 'Dismissed'))}>
          Dismiss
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
