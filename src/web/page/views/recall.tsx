import type { ComponentChildren, JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { ExplainedBriefing, ExplainedMatch, Explanation } from '../../../app/recall/explain.ts'
import type { Reason } from '../../../core/recall/pick.ts'
import { AgentText, Card, Empty, Quote, Tag } from '../../shared/parts.tsx'
import { TryBox } from '../../shared/try-box.tsx'
import { amount, dateOf } from '../format.ts'
import { Problem } from '../problem.tsx'
import { useAnswer } from '../use-answer.ts'
import { useWorkspace } from '../workspace.ts'

const LEFT_OUT: Record<Reason, string> = {
  weak: 'too weak',
  'far-behind': 'far behind the best',
  'not-strong': 'recallWide is off',
  'one-task': 'meant for one task',
  repeat: 'repeats a better match',
  'no-room': 'no room',
  'already-shown': 'given at the start',
}

export function RecallView(): JSX.Element {
  const { project } = useWorkspace()
  const [prompt, setPrompt] = useState('')
  const hasPrompt = prompt.trim() !== ''
  // An empty message counts as a machine's. One without words still gives the briefing.
  const { answer, problem } = useAnswer('recall', { prompt: hasPrompt ? prompt : '.' })
  const { nearMisses = [] } = answer ?? {}
  return (
    <>
      <TryBox
        title={`A prompt in ${project.name}`}
        placeholder="Commit this and open a pull request"
        value={prompt}
        onChange={setPrompt}
      />
      <Problem text={problem} />
      {answer && <Recalled explanation={answer} hasPrompt={hasPrompt} />}
      {nearMisses.length > 0 && (
        <Card title="Near misses" note="If one of these belongs here, add words of this prompt to its cues.">
          <ul class="rows">
            {nearMisses.map((miss) => (
              <MatchRow key={miss.id} match={miss}>
                <Tag>{LEFT_OUT[miss.reason]}</Tag>
              </MatchRow>
            ))}
          </ul>
        </Card>
      )}
      {answer && <Briefing briefing={answer.briefing} />}
    </>
  )
}

function Briefing({ briefing }: { briefing: ExplainedBriefing }): JSX.Element | null {
  const { text, quotes, tokens, didNotFit, didNotFitCount } = briefing
  if (quotes.length + didNotFitCount === 0) return null
  const size = `${amount(quotes.length, 'correction')}, about ${amount(tokens, 'token')}`
  return (
    <>
      {didNotFitCount > 0 && (
        <Card
          title="Did not fit the briefing"
          note={`${amount(didNotFitCount, 'correction')}. Search still finds them.`}
        >
          <ul class="rows">
            {didNotFit.map(({ id, excerpt, pinned }) => (
              <li key={id}>
                <Quote text={excerpt} />
                {pinned && <Tag tone="bad">pinned</Tag>}
              </li>
            ))}
          </ul>
        </Card>
      )}
      <Card title="Briefing" note={`Given at the start of each session, whatever the prompt: ${size}.`}>
        <AgentText title="What the agent reads first" text={text} />
      </Card>
    </>
  )
}

function Recalled({ explanation, hasPrompt }: { explanation: Explanation; hasPrompt: boolean }): JSX.Element {
  const { picks, block, searched, notes } = explanation
  const among = amount(searched, 'correction')
  return (
    <div class="stack" aria-live="polite">
      {picks.length > 0 ? (
        <Card title="Recalled" note={`${picks.length} of ${among}, best first.`}>
          <ul class="rows">
            {picks.map((pick) => (
              <MatchRow key={pick.id} match={pick} />
            ))}
          </ul>
          <AgentText title="What the agent reads" text={block} />
        </Card>
      ) : hasPrompt ? (
        <Empty title="Nothing would be recalled">
          Searched {among}. Without a good match, recall stays silent.
        </Empty>
      ) : (
        <Empty title="Try a prompt">
          It is matched against {among} as you type. No model is called, and nothing is stored.
        </Empty>
      )}
      {notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
    </div>
  )
}

function MatchRow({ match, children }: { match: ExplainedMatch; children?: ComponentChildren }): JSX.Element {
  const { score, excerpt, matched, at, times, reversed, reverses } = match
  return (
    <li class="match">
      <span class="score" title="Score">
        {score.toFixed(2)}
      </span>
      <div class="stack tight">
        <Quote text={excerpt} />
        <div class="cluster note">
          {dateOf(at)}
          {times > 1 && ` · said ${times} times`}
          {reversed && ' · reversed later'}
          {reverses ? ' · reverses one that matched' : ' · matched'}
          {matched.map((word) => (
            <Tag key={word} tone="good">
              {word}
            </Tag>
          ))}
          {children}
        </div>
      </div>
    </li>
  )
}
