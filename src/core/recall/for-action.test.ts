import { expect, test } from 'vitest'
import { aCorrection } from '../../../tests/support/records.ts'
import { recallForAction } from './for-action.ts'
import { viewOfAll } from './new-session.ts'

function recall(labels, { command, path }) {
  const view = viewOfAll([aCorrection({ quote: 'mind the gadget', ...labels })])
  const step = { commands: command ? [command.split(' ')] : [], paths: path ? [path] : [] }
  return recallForAction(view, step, '/work/shop', () => false)
}

test.each([
  ['git commit', 'git commit -m x', 'sent back'],
  ['git commit', 'git -C api commit', 'sent back'],
  ['git', 'git push', 'sent back'],
  ['npm install', 'npm i zod', 'sent back'],
  ['pip install', 'python3 -m pip install x', 'sent back'],
  ['gh pr create', 'gh pr create --draft', 'sent back'],
  ['npx jest', 'jest src', 'context'],
  ['./scripts/deploy.sh', 'deploy.sh prod', 'context'],
  ['git', 'git status', 'context'],
  ['git commit', 'git log commit', 'nothing'],
  ['git push --force', 'git push', 'nothing'],
  ['gh pr create', 'gh pr list', 'nothing'],
])('the trigger "%s" and the command "%s": %s', (trigger, command, outcome) => {
  const { quotes, isHardToUndo } = recall({ commands: [trigger] }, { command })
  expect(quotes.length === 0 ? 'nothing' : isHardToUndo ? 'sent back' : 'context').toBe(outcome)
})

test.each([
  ['migrations/**', 'db/migrations/2026/1.sql', 1],
  ['migrations/', 'migrations/1.sql', 1],
  ['*.test.ts', 'src/a.test.ts', 1],
  ['src/**/*.{ts,tsx}', 'src/ui/a.tsx', 1],
  ['app/[id]/page.tsx', 'app/[id]/page.tsx', 1],
  ['Dockerfile*', 'Dockerfile.dev', 1],
  ['.github/**', '.github/workflows/ci.yml', 1],
  ['*.test.ts', 'src/a.ts', 0],
  ['shop/**', 'src/a.ts', 0],
  [`${'*a'.repeat(30)}b`, 'a'.repeat(200), 0],
])('the glob %s and the file %s', (glob, file, count) => {
  expect(recall({ paths: [glob] }, { path: `/work/shop/${file}` }).quotes).toHaveLength(count)
})

test('a correction for one task is never recalled at an action', () => {
  expect(recall({ commands: ['git commit'], durable: false }, { command: 'git commit' }).quotes).toEqual([])
})
