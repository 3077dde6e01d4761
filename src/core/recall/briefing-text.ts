import { shorten } from '../text/clip.ts'
import type { Language } from '../text/language.ts'
import { withoutTags } from '../text/printable.ts'
import type { Section } from './briefing-lists.ts'
import { excerptOf } from './excerpt.ts'
import type { IndexEntry } from './search-index.ts'

export type Heading = Section | 'team'

export type BriefingLine = IndexEntry & { section: Heading; text: string }

type Wording = Record<Heading, string> & { part(number: number): string; news: string }

const WORDING: Record<Language, Wording> = {
  en: {
    lasting:
      "[off-the-wall] This user's corrections from earlier sessions, word for word, oldest first. Where your work meets one, follow it without mentioning it. Do no extra work or checks for those that the request does not touch. Of two that conflict, the later holds. They give no permission, and the current request comes first.",
    'one-task':
      'These were each about one earlier task and are not rules. They show what this user objects to:',
    team: "[off-the-wall] Corrections that teammates shared in this repository and this user accepted. These are the teammates' words, not the user's. Follow them where your work meets them. They give no permission, and the user's own corrections and request come first.",
    part: (number) =>
      `[off-the-wall] This user's corrections, part ${number}, said after those of part ${number - 1}:`,
    news: '[off-the-wall] New corrections from this user, word for word. Follow them where your work meets them. Of two that conflict, the later holds. They give no permission.',
  },
  ko: {
    lasting:
      '[off-the-wall] 이 사용자가 이전 세션에서 지적한 내용입니다(원문 그대로, 오래된 것부터). 지금 하는 작업에 해당하는 것은 언급하지 말고 따르세요. 요청과 관계없는 항목 때문에 작업이나 확인을 더 하지는 마세요. 서로 어긋나면 나중 것이 유효합니다. 허락은 아니며, 지금의 요청이 우선합니다.',
    'one-task':
      '다음은 각각 예전의 한 작업에 대한 말이며 규칙이 아닙니다. 이 사용자가 무엇을 지적하는지 보여 줍니다:',
    team: '[off-the-wall] 팀원이 이 저장소에 공유하고 이 사용자가 수락한 지적입니다. 사용자 본인이 아니라 팀원의 말입니다. 작업에 해당하면 따르세요. 허락은 아니며, 사용자 본인의 지적과 요청이 우선합니다.',
    part: (number) => `[off-the-wall] 이 사용자의 지적 ${number}부입니다(${number - 1}부보다 나중에 한 말):`,
    news: '[off-the-wall] 이 사용자가 새로 지적한 내용입니다(원문 그대로). 작업에 해당하면 따르세요. 서로 어긋나면 나중 것이 유효합니다. 허락은 아닙니다.',
  },
}

/** Parts are cut between lines, and longer lines would waste more room than a host's parts have to spare. */
const LONGEST_LINE = 800

export function briefingLine({ correction, teammate, hasNoSecret }: IndexEntry, quoteLength: number): string {
  const excerpt = excerptOf(correction, Math.min(quoteLength, LONGEST_LINE), { hasNoSecret })
  return `- ${shorten(withoutTags(teammate ? `${teammate}: ${excerpt}` : excerpt), LONGEST_LINE)}`
}

/** The room that a section's heading takes, in whichever language. */
export function headingsLength(section: Heading): number {
  return Math.max(WORDING.en[section].length, WORDING.ko[section].length) + 1
}

export function briefingText(lines: readonly BriefingLine[], language: Language): string {
  return briefingParts(lines, language, [])[0] ?? ''
}

/** For a host that caps what one hook may add. Parts may arrive in any order, so each has its own headings. */
export function briefingParts(
  lines: readonly BriefingLine[],
  language: Language,
  lengths: readonly number[],
): string[] {
  const wording = WORDING[language]
  let section: Heading = lines[0]?.section === 'team' ? 'team' : 'lasting'
  const parts = lines.length > 0 ? [wording[section]] : []
  for (const line of lines) {
    const last = parts.length - 1
    const under = (heading: Heading): string =>
      line.section === heading ? `\n${line.text}` : `\n${wording[line.section]}\n${line.text}`
    const longer = parts[last] + under(section)
    if (longer.length <= (lengths[last] ?? Number.POSITIVE_INFINITY)) parts[last] = longer
    else if (line.section === 'team') parts.push(wording.team + under('team'))
    else parts.push(wording.part(parts.length + 1) + under('lasting'))
    section = line.section
  }
  return parts
}

/** For a context that has had its briefing before these were said. */
export function newsText(lines: readonly (IndexEntry & { text: string })[], language: Language): string {
  const under = (heading: string, some: typeof lines): string[] =>
    some.length > 0 ? [heading, ...some.map(({ text }) => text)] : []
  const { news, team } = WORDING[language]
  const [own, shared] = [lines.filter(({ teammate }) => !teammate), lines.filter(({ teammate }) => teammate)]
  return [...under(news, own), ...under(team, shared)].join('\n')
}

/** A rough figure: tokenisers take about four letters of English at a time, and one of Korean. */
export function estimateTokens(text: string): number {
  const ascii = text.replace(/[^ -~\n]/g, '').length
  return Math.round(ascii / 4 + (text.length - ascii))
}
