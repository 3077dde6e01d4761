import type { ComponentChildren, JSX } from 'preact'
import type { ExplainedBriefing, ExplainedMatch, Explanation } from '../../../app/recall/explain.ts'
import { calendarDate } from '../../../core/time.ts'
import { AgentText, Card, Empty, Quote, Tag } from '../../shared/parts.tsx'
import { TryBox } from '../../shared/try-box.tsx'
import { Link } from '../link.tsx'
import { Failure } from '../problem.tsx'
import { useAnswer } from '../use-answer.ts'
import { useWorkspace } from '../workspace.ts'
import { WhyNot } from './why-not.tsx'

export function RecallView(): JSX.Element {
  const {
    project,
    address: { prompt = '' },
    go,
    words: { recall: words },
  } = useWorkspace()
  const hasPrompt = prompt.trim() !== ''
  // An empty message counts as a machine's. One without words still gives the briefing.
  const { answer, problem } = useAnswer('recall', { prompt: hasPrompt ? prompt : '.' })
  const { nearMisses = [] } = answer ?? {}
  return (
    <>
      <TryBox
        title={words.prompt(project.name)}
        placeholder={words.example}
        value={prompt}
        onChange={(typed) => go({ prompt: typed })}
      />
      <Failure cause={problem} />
      <WhyNot />
      {answer && <Recalled explanation={answer} hasPrompt={hasPrompt} />}
      {nearMisses.length > 0 && (
        <Card title={words.nearMisses}>
          <ul class="rows">
            {nearMisses.map((miss) => (
              <MatchRow key={miss.id} match={miss}>
                <Tag>{words.leftOut[miss.reason]}</Tag>
                <Link to={{ why: miss.id }}>{words.mend}</Link>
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
  const {
    words: { recall: words, row },
  } = useWorkspace()
  const { text, quotes, tokens, didNotFit, didNotFitCount } = briefing
  if (quotes.length + didNotFitCount === 0) return null
  return (
    <>
      <Card title={words.briefing} note={words.briefingSize(quotes.length, tokens)}>
        <AgentText title={words.readsFirst} text={text} />
      </Card>
      {didNotFitCount > 0 && (
        <Card title={words.didNotFit} note={words.stillFound(didNotFitCount)}>
          <ul class="rows">
            {didNotFit.map(({ id, excerpt, pinned }) => (
              <li key={id} class="cluster spread">
                <Quote text={excerpt} />
                <span class="cluster note">
                  {pinned && <Tag tone="bad">{row.pinned}</Tag>}
                  <Link to={{ why: id }}>{words.mend}</Link>
                </span>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  )
}

function Recalled({ explanation, hasPrompt }: { explanation: Explanation; hasPrompt: boolean }): JSX.Element {
  const words = useWorkspace().words.recall
  const { picks, added, searched, notes, briefing } = explanation
  return (
    <div class="stack" aria-live="polite">
      {picks.length > 0 ? (
        <Card title={words.found} note={words.foundAmong(picks.length, searched)}>
          <ul class="rows">
            {picks.map((pick) => (
              <MatchRow key={pick.id} match={pick}>
                {briefing.quotes.some(({ id }) => id === pick.id) && (
                  <Tag>{words.leftOut['already-shown']}</Tag>
                )}
              </MatchRow>
            ))}
          </ul>
          {added ? <AgentText title={words.reads} text={added} /> : <p class="note">{words.allBriefed}</p>}
        </Card>
      ) : hasPrompt ? (
        <Empty title={words.nothing} text={words.searched(searched)} />
      ) : (
        <Empty title={words.tryOne} text={words.asYouType(searched)} />
      )}
      {notes.map((note) => (
        <p key={note} class="note" lang="en">
          {note}
        </p>
      ))}
    </div>
  )
}

function MatchRow({ match, children }: { match: ExplainedMatch; children?: ComponentChildren }): JSX.Element {
  const {
    words: { recall: words, row },
  } = useWorkspace()
  const { score, excerpt, matched, at, times, reversed, reverses } = match
  const facts = [
    calendarDate(at),
    times > 1 && row.said(times),
    reversed && row.reversed,
    reverses ? words.reverses : words.matched,
  ]
  return (
    <li class="match">
      <span class="score" title={words.score}>
        {score.toFixed(2)}
      </span>
      <div class="stack tight">
        <Quote text={excerpt} />
        <div class="cluster note">
          {facts.filter(Boolean).join(' · ')}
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
