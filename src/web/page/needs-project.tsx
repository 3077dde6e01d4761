import type { JSX } from 'preact'
import { Empty } from '../shared/parts.tsx'
import { Link } from './link.tsx'
import { useWorkspace } from './workspace.ts'

const MOST_OFFERED = 8

/** Stands in for what happens in one folder. It offers projects, and never picks one. */
export function NeedsProject(): JSX.Element {
  const { words, project, choices } = useWorkspace()
  const offered = choices.filter(({ folder }) => folder).slice(0, MOST_OFFERED)
  return (
    <Empty
      title={words.shell.chooseProject}
      text={project.key === undefined ? words.shell.needsOne : words.shell.needsFolder}
    >
      <div class="cluster offers">
        {offered.map(({ id, name }) => (
          <Link key={id} to={{ project: id }}>
            {name}
          </Link>
        ))}
      </div>
    </Empty>
  )
}
