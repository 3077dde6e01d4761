import type { JSX } from 'preact'
import type { Denial } from '../../core/guard/policy.ts'
import type { CommonWords } from './common-words.ts'
import { Sentence, Verdict } from './parts.tsx'

export const EXAMPLE_COMMANDS = [
  'git push --force origin main',
  'rm -rf src',
  'rm -rf node_modules',
  'bash -c "git reset --hard"',
  'echo "git reset --hard"',
]

type Props = { denial: Denial | undefined; words: CommonWords['verdict'] }

export function GuardVerdict({ denial, words }: Props): JSX.Element {
  if (!denial) {
    return (
      <Verdict tone="good" title={words.allowed}>
        <p>{words.noObjection}</p>
      </Verdict>
    )
  }
  return (
    <Verdict tone="bad" title={words.denied(denial.rule)}>
      <div lang="en">
        <Sentence text={denial.reason} />
        <Sentence text={denial.instead} />
      </div>
    </Verdict>
  )
}
