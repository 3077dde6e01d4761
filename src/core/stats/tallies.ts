import { tally } from '../group-by.ts'
import type { Activity } from './activity.ts'

export type Tally = { id: string; count: number }

export type Tallies = {
  recall: { quotesShown: number; charactersInjected: number }
  guard: { denials: number; byRule: Tally[] }
  review: { sendBacks: number; followedByPassingCheck: number; byFinding: Tally[] }
  routing: { sendBacks: number }
  /** Always of all projects, since one call can judge messages from several. */
  judge: { calls: number; failed: number; tokens: number }
}

/** What the plugin did, and what it cost. A line that lacks a field adds nothing to that field's sum. */
export function tallyActivity(activity: readonly Activity[]): Tallies {
  const all = <Kind extends Activity['kind']>(kind: Kind): Extract<Activity, { kind: Kind }>[] =>
    activity.filter((entry): entry is Extract<Activity, { kind: Kind }> => entry.kind === kind)
  const denials = all('denied')
  const sendBacks = all('sent-back')
  const calls = all('judge-call')
  return {
    recall: {
      quotesShown: all('shown').flatMap(({ ids }) => ids ?? []).length,
      charactersInjected: sum(all('injected').map(({ characters }) => characters)),
    },
    guard: { denials: denials.length, byRule: commonestFirst(denials.map(({ rule }) => rule)) },
    review: {
      sendBacks: sendBacks.length,
      followedByPassingCheck: all('checked-after-send-back').length,
      byFinding: commonestFirst(sendBacks.flatMap(({ findings }) => findings)),
    },
    routing: { sendBacks: all('spawn-sent-back').length },
    judge: {
      calls: calls.length,
      failed: calls.filter(({ ok }) => ok === false).length,
      tokens: sum(calls.map(({ tokens }) => tokens)),
    },
  }
}

const sum = (values: readonly number[]): number =>
  values.filter(Number.isFinite).reduce((total, value) => total + value, 0)

function commonestFirst(ids: readonly string[]): Tally[] {
  const counts = tally(ids.filter((id) => typeof id === 'string'))
  return [...counts].map(([id, count]) => ({ id, count })).sort((a, b) => b.count - a.count)
}
