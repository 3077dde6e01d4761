import type { JSX } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { recallFrom } from '../../core/recall/new-session.ts'
import { defaultSettings } from '../../core/settings/settings.ts'
import type { Language } from '../../core/text/language.ts'
import { Brand } from '../shared/parts.tsx'
import { DraftList } from './draft-list.tsx'
import { GuardPanel, RecallPanel, ReviewPanel } from './panels.tsx'
import { asCorrections, type Draft, sampleDrafts } from './samples.ts'
import { WORDS } from './words.ts'

const LANGUAGES = [
  ['en', 'English'],
  ['ko', '한국어'],
] as const

export function Demo(): JSX.Element {
  const [language, setLanguage] = useState<Language>(navigator.language.startsWith('ko') ? 'ko' : 'en')
  // What the visitor has typed survives a change of language. What they have not touched follows it.
  const [edited, setEdited] = useState<Draft[]>()
  const [typed, setTyped] = useState<string>()
  const words = WORDS[language]
  const drafts = useMemo(() => edited ?? sampleDrafts(language, Date.now()), [edited, language])
  const corrections = useMemo(() => asCorrections(drafts), [drafts])
  const request = typed ?? words.recall.examples[0] ?? ''
  const recall = recallFrom(corrections, request, defaultSettings())
  const matches = new Map(recall.picks.map(({ correction, match }) => [correction.at, match.words()]))

  useEffect(() => {
    document.documentElement.lang = language
  }, [language])

  return (
    <div class="demo">
      <header class="cluster spread">
        <Brand />
        <div class="cluster">
          {LANGUAGES.map(([code, name]) => (
            <button
              key={code}
              type="button"
              class="quiet"
              lang={code}
              aria-pressed={code === language}
              onClick={() => setLanguage(code)}
            >
              {name}
            </button>
          ))}
        </div>
      </header>
      <main>
        <div class="hero stack">
          <h1>{words.headline}</h1>
          <p class="lead">{words.lead}</p>
          <p class="note">{words.privacy}</p>
        </div>
        <RecallPanel words={words.recall} request={request} recall={recall} onChange={setTyped}>
          <DraftList words={words.corrections} drafts={drafts} matches={matches} onChange={setEdited} />
        </RecallPanel>
        <GuardPanel words={words.guard} />
        <ReviewPanel words={words.review} corrections={corrections} />
      </main>
    </div>
  )
}
