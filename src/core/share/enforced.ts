import type { NamedRule } from '../guard/policy.ts'
import { SUMMARIES, summariseRule } from '../guard/summaries.ts'
import { shorten, tidy } from '../text/clip.ts'
import { plain, quoted, withoutTags } from '../text/printable.ts'
import type { SharedCorrection } from './shared-correction.ts'

const PREFIX = 'team-'

export const isTeamRule = (id: string): boolean => id.startsWith(PREFIX)

/** The id of the `index`th rule or check of the shared correction `id`. */
export const teamRuleId = (id: string, index: number): string =>
  `${PREFIX}${id}${index > 0 ? `-${index + 1}` : ''}`

/** As the guard takes them, but for `folder`, which is still relative. They name no correction of the user's. */
export function rulesOf(id: string, shared: SharedCorrection, quoteLength: number): NamedRule[] {
  const { quote, point = quote } = shared
  // Not through `excerptOf`: these are masked already, and every tool call pays for this.
  const words = shorten(tidy(quote.length > quoteLength ? point : quote), quoteLength)
  const said = `The user accepted this rule from a teammate, ${quoted(shared.author)}, who said: ${quoted(words)}`
  return shared.rules.map((rule, index) => ({
    ...rule,
    id: teamRuleId(id, index),
    key: teamRuleId(id, index),
    message: `${withoutTags(rule.message ?? 'Find another way, or ask the user.')} ${said}`,
    corrections: [],
  }))
}

/** All that accepting it puts in force besides the words, a line each. */
export function describeEnforced({ rules, builtIn, checks }: SharedCorrection): string[] {
  const within = (folder: string | undefined): string => (folder ? `, in ${folder}` : '')
  return [
    ...rules.map(
      (rule) =>
        `deny ${summariseRule(rule)}${within(rule.folder)}${rule.message ? `, and tell the agent: ${rule.message}` : ''}`,
    ),
    ...builtIn.map((id) => `deny ${SUMMARIES[id as keyof typeof SUMMARIES]} (built-in rule ${id})`),
    ...checks.map(
      ({ command, paths, folder }) =>
        `require "${command}" to pass after edits${paths.length > 0 ? ` to ${paths.join(', ')}` : ''}${within(folder)}`,
    ),
  ].map((line) => plain(line))
}
