import type { Language } from '../text/language.ts'
import { counted } from '../text/plural.ts'
import { BACK_TEST_DAYS, type BackTest, type Presence, type Proposal } from './proposal.ts'
import { describeRemedy } from './remedy.ts'

/** The line on a content rule's text in the files as they are now. */
export function describePresence({ places, files, complete }: Presence): string {
  if (places === 0) return complete ? 'Not in any file now.' : 'Not in the files that there was time to read.'
  return `Already in ${complete ? '' : 'at least '}${counted(places, 'place')} in ${counted(files, 'file')}; only new ones are denied.`
}

const WORDING = {
  en: {
    enforce: 'otw can check this for you',
    retire: 'You have changed your mind, so otw can',
    fired: ({ fired, complete }: BackTest) =>
      fired === 0
        ? 'It would not have fired in your recent sessions.'
        : `It would have fired ${complete ? '' : 'at least '}${counted(fired, 'time')} in the last ${BACK_TEST_DAYS} days.`,
    present: describePresence,
    apply: 'To do so, type:',
  },
  ko: {
    enforce: 'otw가 대신 검사할 수 있습니다',
    retire: '말씀이 바뀌었으니 이전 규칙을 정리할 수 있습니다',
    fired: ({ fired, complete }: BackTest) =>
      `지난 ${BACK_TEST_DAYS}일이었다면 ${fired}번${complete ? '' : ' 이상'} 걸렸습니다.`,
    present: ({ places, files, complete }: Presence) =>
      `지금 파일 ${files}개의 ${places}곳${complete ? '' : ' 이상'}에 있고, 새로 넣는 것만 막습니다.`,
    apply: '적용하려면 입력:',
  },
}

/** It quotes none of the user's words, and the remedy is never cut: that is what they agree to. */
export function offerNotice({ code, remedy, backTest }: Proposal, language: Language): string {
  const wording = WORDING[language]
  const facts = [
    ...(backTest.sessions > 0 ? [wording.fired(backTest)] : []),
    ...(backTest.present ? [wording.present(backTest.present)] : []),
  ]
  return [
    `${remedy.kind === 'retire' ? wording.retire : wording.enforce}: ${describeRemedy(remedy)}.`,
    ...(facts.length > 0 ? [facts.join(' ')] : []),
    `${wording.apply} otw apply ${code}`,
  ].join('\n')
}
