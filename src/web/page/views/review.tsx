import type { JSX } from 'preact'
import type { HostChecklist } from '../../../app/review/checklist-overview.ts'
import type { SendBack } from '../../../app/review/send-back-log.ts'
import { builtInItems, SEVERITIES } from '../../../core/checklist/built-in.ts'
import { calendarDate } from '../../../core/time.ts'
import { AgentText, Card, Sentence, Tag, Verdict, withCode } from '../../shared/parts.tsx'
import { Failure, Problem } from '../problem.tsx'
import { useAnswer } from '../use-answer.ts'
import { useWorkspace } from '../workspace.ts'

export function ReviewView(): JSX.Element {
  const {
    project,
    words: { review: words },
  } = useWorkspace()
  const { answer, problem } = useAnswer('review', {})
  if (!answer) return <Failure cause={problem} />
  const { mode, reader, required, sendBacks, byHost, broken } = answer
  return (
    <>
      <Failure cause={problem} />
      <Verdict tone={mode === 'off' ? 'bad' : 'good'} title={mode === 'off' ? words.off : words.on}>
        <Sentence text={mode === 'off' ? words.modes.off : `${words.modes[mode]} ${words.readers[reader]}`} />
      </Verdict>
      {broken.map((text) => (
        <Problem key={text} title={words.broken} text={text} />
      ))}
      <Card
        title={words.sentBack}
        note={sendBacks.length === 0 ? words.noneSentBack(project.name) : undefined}
      >
        {sendBacks.length > 0 && (
          <ul class="rows">
            {sendBacks.map((entry) => (
              <SendBackRow key={entry.id} entry={entry} />
            ))}
          </ul>
        )}
      </Card>
      {required.length > 0 && (
        <Card title={words.required} note={words.mustPass}>
          <ul class="rows">
            {required.map(({ id, command, paths }) => (
              <li key={id} class="cluster spread">
                <code>{command}</code>
                <span class="note">{words.afterChange(paths.join(', '))}</span>
              </li>
            ))}
          </ul>
        </Card>
      )}
      {byHost.map((checklist) => (
        <Checklist key={checklist.hosts[0]} checklist={checklist} />
      ))}
    </>
  )
}

function SendBackRow({ entry }: { entry: SendBack }): JSX.Element {
  const words = useWorkspace().words.review
  const { at, host, message, findings, readBy, followedBy } = entry
  return (
    <li class="stack tight">
      <code class="lines">{message}</code>
      {findings.map(({ id, text }) => (
        <p key={text}>
          <Tag tone="bad">{words.findings[id] ?? id}</Tag> <span lang="en">{withCode(text)}</span>
        </p>
      ))}
      <div class="cluster note">
        {[calendarDate(at), host, words.readBy[readBy]].join(' · ')}
        {followedBy && (
          <Tag tone={followedBy === 'checked' ? 'good' : undefined}>{words.followedBy[followedBy]}</Tag>
        )}
      </div>
    </li>
  )
}

function Checklist({
  checklist: { hosts, atStart, isReviewed, own },
}: {
  checklist: HostChecklist
}): JSX.Element {
  const {
    otw,
    language,
    project,
    words: { review: words },
  } = useWorkspace()
  const items: NonNullable<typeof own>['items'] = own?.items ?? builtInItems(language)
  const used = SEVERITIES.filter((severity) => items.some((item) => item.severity === severity))
  const { folder = '' } = project
  const short = (path: string): string =>
    /^[\\/]/.test(path.slice(folder.length)) && path.startsWith(folder) ? path.slice(folder.length + 1) : path
  return (
    <Card title={words.checklistOf(hosts.join(', '))}>
      <div class="stack tight">
        <Sentence
          text={
            atStart.file
              ? words.readsFile(short(atStart.file))
              : atStart.text
                ? words.getsShortForm(otw)
                : words.getsNone
          }
        />
        {atStart.text && <AgentText title={words.shortForm} text={atStart.text} />}
        <Sentence
          text={
            !isReviewed ? words.neverSentBack : own ? words.itemsFrom(short(own.path)) : words.builtInItems
          }
        />
      </div>
      {items.length === 0 && <p>{words.noItems}</p>}
      {(isReviewed || atStart.file) && (
        <ul class="rows">
          {used.map((severity) => (
            <li key={severity} class={`checklist ${severity}`}>
              <h3>{words.severities[severity]}</h3>
              <ul class="stack tight">
                {items
                  .filter((item) => item.severity === severity)
                  .map(({ text, corrections, cut }) => (
                    <li key={text}>
                      {text} {corrections.length > 0 && <Tag tone="good">{words.learned}</Tag>}{' '}
                      {cut && isReviewed && <Tag tone="bad">{words.cuts[cut]}</Tag>}
                    </li>
                  ))}
              </ul>
            </li>
          ))}
        </ul>
      )}
    </Card>
  )
}
