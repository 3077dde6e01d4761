import type { JSX } from 'preact'
import { LanguageSwitch } from '../shared/language-switch.tsx'
import { Brand, Field } from '../shared/parts.tsx'
import { VIEW_NAMES } from './address.ts'
import { Link } from './link.tsx'
import { useWorkspace } from './workspace.ts'

export function Side(): JSX.Element {
  const { words, language, address, go, project, choices, version } = useWorkspace()
  return (
    <header class="side">
      <Brand />
      <Field title={words.shell.project}>
        <select
          value={project.id}
          title={project.folder}
          onChange={({ currentTarget }) => go({ project: currentTarget.value, page: undefined })}
        >
          {choices.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </Field>
      <nav aria-label={words.shell.views}>
        {VIEW_NAMES.map((view) => (
          <Link key={view} to={{ view }} isCurrent={view === address.view}>
            {words[view].title}
          </Link>
        ))}
      </nav>
      <LanguageSwitch language={language} onChange={(lang) => go({ lang })} />
      <p class="note version">{words.shell.version(version)}</p>
    </header>
  )
}
