/** Anything longer has something of its own to say. */
const LONGEST = 60
const MOST_WORDS_IN_PHRASE = 4

// Whole phrases, because harmless words combine into complaints: "do the tests", "commit all of it".
// Left out on purpose: "no", "stop", "again", "just", "only" and "first", which all push back.
const PHRASES = `
ok|okay|k|kk|y|yes|yep|yeah|yup|sure|alright|right|correct|agreed|approved|confirmed|done|got it|makes sense
good|great|nice|cool|perfect|awesome|excellent|lgtm|looks good|sounds good|looks great|looks good to me|good job
works|it works|that works|that worked|thanks|thank you|thanks a lot|thx|ty|please|pls|now|and|then|lets|hi|hello
go|go ahead|go on|go for it|do it|do that|proceed|continue|carry on|keep going|resume|next|next step|next one
commit|commit it|commit this|commit that|commit changes|commit the changes|commit these changes
push|push it|push this|push the changes|merge|merge it|ship it|run it|run tests|run the tests
open a pr|create a pr|make a pr|open pr|create pr|open the pr|create the pr|option|both|go with
otw allow|otw allow session|allow|allow session
ㅇ|ㅇㅇ|ㄱ|ㄱㄱ|ㄱㄱㄱ|ㄱㅅ|ㄳ|응|어|네|넵|넹|예|그래|맞아|오케이|오키|굿|고고|좋아|좋네|좋다|좋습니다
알겠어|알았어|고마워|고맙습니다|감사|감사합니다|땡큐|수고|수고했어|잘했어|잘 된다|잘 되네|완벽|확인했어|이제|그럼
해|해줘|해주세요|줘|주세요|부탁해|그렇게|그대로|이대로|계속|이어서|진행|다음|둘 다
커밋|푸시|푸쉬|머지|pr 올려|pr 올려줘|pr 만들어|pr 만들어줘|테스트 돌려|테스트 돌려줘`

const KOREAN_ENDING = /(?<=..)(?:해(?:줘|주세요|요)?|하(?:자|고|세요)|요)$/
const CHOICE = /^(?:\d\d?(?:번(?:으로)?)?|[a-d])$/

/** True for an acknowledgement, a choice or a routine order, which needs no judge. When in doubt, false. */
export function isRoutine(reply: string): boolean {
  if (reply.length > LONGEST) return false
  const words = reply
    .normalize('NFC')
    .toLowerCase()
    .replaceAll("'", '')
    .replace(/👍|🙏|👌|ㅇㅋ/g, ' ok ')
    .split(/[\s.,!~&+^)ㅎㅋ]+/)
    .filter(Boolean)
  const phrases = new Set(PHRASES.split(/[|\n]/))
  const isKnown = (phrase: string): boolean =>
    phrases.has(phrase) || CHOICE.test(phrase) || phrases.has(phrase.replace(KOREAN_ENDING, ''))

  // The positions that a run of known phrases can reach.
  const reached = new Set([0])
  for (const start of reached) {
    for (let end = start + 1; end <= Math.min(words.length, start + MOST_WORDS_IN_PHRASE); end++) {
      if (isKnown(words.slice(start, end).join(' '))) reached.add(end)
    }
  }
  return words.length > 0 && reached.has(words.length)
}
