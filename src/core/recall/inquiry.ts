const QUESTION_OPENINGS = [
  'what',
  'which ',
  'who ',
  'where',
  'when ',
  'how ',
  'is ',
  'are ',
  'does ',
  'did ',
  'explain ',
  'tell me ',
]
const QUESTION_WORDS = [
  '뭐',
  '뭔',
  '무슨',
  '어디',
  '어느',
  '누가',
  '누구',
  '언제',
  'ですか',
  'とは',
  '何',
  '什么',
  '哪',
  '谁',
  '吗',
]

/** Signs of a request or a fault report in the form of a question. */
const WANTS_WORK = [
  ...[
    'can you',
    'can u ',
    'can we',
    'could you',
    'could we',
    'would you',
    'will you',
    'should',
    'please',
    'pls',
  ],
  ...['why', "let's", 'lets ', 'how about', 'what about', 'wrong'],
  ...[
    '줘',
    '줄래',
    '주세요',
    '할까',
    '하자',
    '왜',
    'ください',
    'くれ',
    'もらえ',
    'なぜ',
    '帮',
    '请',
    '能不能',
    '为什么',
  ],
]

/** Whether a prompt only asks for information. Corrections are about how work is done, so few bear on it. */
export function isInquiry(typed: string): boolean {
  const text = typed.toLowerCase()
  const holds = (part: string): boolean => text.includes(part)
  const endsInQuestion = text.endsWith('?') || text.endsWith('？')
  // What follows a question, or a clause with "when", is usually an order.
  const goesOn = holds('? ') || holds('. ') || holds('\n') || (text.startsWith('when ') && !endsInQuestion)
  const opensQuestion =
    QUESTION_OPENINGS.some((opening) => text.startsWith(opening)) || QUESTION_WORDS.some(holds)
  return (endsInQuestion || (opensQuestion && !goesOn)) && !WANTS_WORK.some(holds)
}
