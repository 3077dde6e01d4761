import type { ComponentChildren, JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Correction } from '../../core/corrections/correction.ts'
import type { SessionRecall } from '../../core/recall/new-session.ts'
import { CORRECTION_KINDS } from '../../core/review/finding.ts'
import { reviewTurn } from '../../core/review/review-turn.ts'
import { renderSendBack } from '../../core/review/send-back.ts'
import { mainLanguageOf } from '../../core/review/sentences.ts'
import { defaultSettings } from '../../core/settings/settings.ts'
import { GuardVerdict } from '../shared/guard-verdict.tsx'
import { AgentText, Field, Sentence, Tag, Verdict } from '../shared/parts.tsx'
import { TryBox } from '../shared/try-box.tsx'
import { DEMO_COMMANDS, denialInProject, FILES, FOLDER } from './project.ts'
import { TURNS } from './samples.ts'
import type { Words } from './words.ts'

type PanelProps = { words: { title: string; note: string }; id?: string; children: ComponentChildren }

/** Its two children stand side by side where there is room. */
function Panel({ words, id, children }: PanelProps): JSX.Element {
  return (
    <section class="panel" id={id} aria-label={words.title}>
      <header>
        <h2>{words.title}</h2>
        <p>{words.note}</p>
      </header>
      {children}
    </section>
  )
}

type RecallProps = {
  children: ComponentChildren
  words: Words['recall']
  request: string
  recall: SessionRecall
  onChange(request: string): void
}

export function RecallPanel({ words, request, recall, onChange, children }: RecallProps): JSX.Element {
  return (
    <Panel words={words}>
      <div class="stack">
        <div class="briefing">
          <AgentText title={words.briefing} text={recall.briefing.text || words.noBriefing} />
        </div>
        <TryBox title={words.label} value={request} onChange={onChange} examples={words.examples} />
        <div aria-live="polite">
          {recall.added ? (
            <AgentText title={words.block} text={recall.added} />
          ) : (
            <Verdict tone="good" title={words.nothing}>
              <p>{words.why}</p>
            </Verdict>
          )}
        </div>
      </div>
      {children}
    </Panel>
  )
}

export function GuardPanel({ words: { guard: words, verdict } }: { words: Words }): JSX.Element {
  const [command, setCommand] = useState(DEMO_COMMANDS[0] ?? '')
  return (
    <Panel words={words}>
      <div class="stack">
        <TryBox
          title={words.label}
          value={command}
          onChange={setCommand}
          examples={DEMO_COMMANDS}
          isCommand
        />
        <div aria-live="polite">
          <GuardVerdict denial={denialInProject(command)} words={verdict} />
        </div>
      </div>
      <section class="card stack tight" aria-label={words.project}>
        <h3>{words.project}</h3>
        <ul class="files">
          {Object.entries(FILES).map(([name, { state }]) => (
            <li key={name} class="cluster spread">
              <code>{name}</code>
              {state !== 'committed' && (
                <Tag tone={state === 'ignored' ? undefined : 'bad'}>{words.states[state]}</Tag>
              )}
            </li>
          ))}
        </ul>
      </section>
    </Panel>
  )
}

export function InstallPanel({ words }: { words: Words['install'] }): JSX.Element {
  return (
    <Panel words={words} id="install">
      <AgentText title={words.inClone} text={'node bin/otw.mjs install\nnode bin/otw.mjs doctor'} />
      <Sentence text={words.next} />
    </Panel>
  )
}

type Turn = keyof typeof TURNS

export function ReviewPanel({
  words,
  corrections,
}: {
  words: Words['review']
  corrections: readonly Correction[]
}): JSX.Element {
  const [turn, setTurn] = useState<Turn>('failed')
  const [typed, setTyped] = useState<string>()
  const message = typed ?? words.examples[0] ?? ''
  const review = reviewTurn({ steps: TURNS[turn], message, folder: FOLDER }, defaultSettings().review)
  const kinds = review.findings.flatMap(({ id }) => CORRECTION_KINDS[id] ?? [])
  const { text } = renderSendBack(review, {
    language: mainLanguageOf(message),
    corrections: corrections.filter(({ kind }) => kind && kinds.includes(kind)),
  })
  return (
    <Panel words={words}>
      <div class="stack">
        <Field title={words.did}>
          <select value={turn} onChange={({ currentTarget }) => setTurn(currentTarget.value as Turn)}>
            {Object.entries(words.turns).map(([name, description]) => (
              <option key={name} value={name}>
                {description}
              </option>
            ))}
          </select>
        </Field>
        <TryBox title={words.label} value={message} onChange={setTyped} examples={words.examples} />
      </div>
      <div class="stack" aria-live="polite">
        {review.findings.length > 0 ? (
          <>
            <Verdict tone="bad" title={words.sentBack} />
            <AgentText title={words.block} text={text} />
          </>
        ) : (
          <Verdict tone="good" title={words.accepted}>
            <p>{words.why}</p>
          </Verdict>
        )}
      </div>
    </Panel>
  )
}
