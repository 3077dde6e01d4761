import type { ComponentChildren, JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Correction } from '../../core/corrections/correction.ts'
import { imaginedSurroundings } from '../../core/guard/imagined.ts'
import { policyOf } from '../../core/guard/policy.ts'
import { denialOf } from '../../core/guard/would-deny.ts'
import type { SessionRecall } from '../../core/recall/new-session.ts'
import { CORRECTION_KINDS } from '../../core/review/finding.ts'
import { reviewTurn } from '../../core/review/review-turn.ts'
import { renderSendBack } from '../../core/review/send-back.ts'
import { mainLanguageOf } from '../../core/review/sentences.ts'
import { defaultSettings } from '../../core/settings/settings.ts'
import { EXAMPLE_COMMANDS, GuardVerdict } from '../shared/guard-verdict.tsx'
import { AgentText, Field, Verdict } from '../shared/parts.tsx'
import { TryBox } from '../shared/try-box.tsx'
import { FOLDER, TURNS } from './samples.ts'
import type { Words } from './words.ts'

type PanelProps = { words: { title: string; note: string }; children: ComponentChildren }

/** Its two children stand side by side where there is room. */
function Panel({ words, children }: PanelProps): JSX.Element {
  return (
    <section class="panel" aria-label={words.title}>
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
      {children}
      <div class="stack beside">
        <TryBox title={words.label} value={request} onChange={onChange} examples={words.examples} />
        <div aria-live="polite">
          {recall.block ? (
            <AgentText title={words.block} text={recall.block} />
          ) : (
            <Verdict tone="good" title={words.nothing}>
              <p>{words.why}</p>
            </Verdict>
          )}
        </div>
        {recall.standingBlock && <AgentText title={words.standing} text={recall.standingBlock} />}
      </div>
    </Panel>
  )
}

export function GuardPanel({ words }: { words: Words['guard'] }): JSX.Element {
  const [command, setCommand] = useState(EXAMPLE_COMMANDS[0] ?? '')
  const policy = policyOf(defaultSettings().guard)
  const denial = denialOf({ kind: 'shell', command, dialect: 'posix' }, policy, imaginedSurroundings(FOLDER))
  return (
    <Panel words={words}>
      <div class="stack">
        <TryBox
          title={words.label}
          value={command}
          onChange={setCommand}
          examples={EXAMPLE_COMMANDS}
          isCommand
        />
      </div>
      <div aria-live="polite">
        <GuardVerdict denial={denial} words={words} />
      </div>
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
