import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { recallFrom } from '../../core/recall/new-session.ts'
import { defaultSettings } from '../../core/settings/settings.ts'
import { browserLanguage, LanguageSwitch } from '../shared/language-switch.tsx'
import { Brand } from '../shared/parts.tsx'
import { DraftList } from './draft-list.tsx'
import { GuardPanel, InstallPanel, RecallPanel, ReviewPanel } from './panels.tsx'
import { asCorrections, type Draft, sampleDrafts } from './samples.ts'
import { WORDS } from './words.ts'

export function Demo(): JSX.Element {
  const [language, setLanguage] = useState(browserLanguage)
  // What the visitor has typed survives a change of language. What they have not touched follows it.
  const [edited, setEdited] = useState<Draft[]>()
  const [typed, setTyped] = useState<string>()
  const words = WORDS[language]
  const drafts = useMemo(() => edited ?? sampleDrafts(language, Date.now()), [edited, language])
  const corrections = useMemo(() => asCorrections(drafts), [drafts])
  const request = typed ?? words.recall.examples[0] ?? ''
  const recall = recallFrom(corrections, request, defaultSettings())
  const matches = new Map(recall.picks.map(({ correction, match }) => [correction.at, match.words()]))

  return (
    <div class="demo">
      <header class="cluster spread">
        <Brand />
        <div class="cluster">
          <a class="quiet" href="#install">
            {words.install.title}
          </a>
          <LanguageSwitch language={language} onChange={setLanguage} />
        </div>
      </header>
      <main>
        <div class="hero stack">
          <h1>{words.headline}</h1>
          <p class="lead">{words.lead}</p>
        </div>
        <RecallPanel words={words.recall} request={request} recall={recall} onChange={setTyped}>
          <DraftList words={words} drafts={drafts} matches={matches} onChange={setEdited} />
        </RecallPanel>
        <GuardPanel words={words} />
        <ReviewPanel words={words.review} corrections={corrections} />
        <InstallPanel words={words.install} />
      </main>
      <footer class="note">{words.privacy}</footer>
    </div>
  )
}
