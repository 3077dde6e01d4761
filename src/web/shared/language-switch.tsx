import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Language } from '../../core/text/language.ts'

const NAMES: [Language, string][] = [
  ['en', 'English'],
  ['ko', '한국어'],
]

export const browserLanguage = (): Language => (navigator.language.startsWith('ko') ? 'ko' : 'en')

type Props = { language: Language; onChange(language: Language): void }

export function LanguageSwitch({ language, onChange }: Props): JSX.Element {
  useEffect(() => {
    document.documentElement.lang = language
  }, [language])
  return (
    <div class="languages">
      {NAMES.map(([code, name]) => (
        <button
          key={code}
          type="button"
          class="quiet"
          lang={code}
          aria-pressed={code === language}
          onClick={() => onChange(code)}
        >
          {name}
        </button>
      ))}
    </div>
  )
}
