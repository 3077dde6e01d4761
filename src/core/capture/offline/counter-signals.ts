import type { WordingSignal } from './signal.ts'

/** Wording that speaks against a correction, in English and then in Korean. */
export const COUNTER_SIGNALS: readonly WordingSignal[] = [
  {
    name: 'approves',
    where: 'opening',
    pattern:
      /^(?:yes|yep|yeah|sure|great|perfect|nice|cool|awesome|good|thanks|lgtm|(?:looks|sounds) good)\b(?!.*\bbut\b)/,
    sample: 'Great, on to the docs',
  },
  {
    name: 'moves on to something new',
    where: 'opening',
    pattern:
      /^(?:next|another|new (?:task|bug|feature)|separately|unrelated|moving on)\b|^(?:now |also |please |let us |can (?:you|we) (?:also )?)?(?:add|create|implement|build|write) an? /,
    sample: 'Next bug: the search page crashes',
  },
  {
    name: 'only wants to understand',
    where: 'anywhere',
    pattern:
      /\b(?:just curious|out of curiosity|for my understanding|help me understand)\b|^(?:how (?:do|can) i|(?:can you )?explain)\b/,
    sample: 'Just curious, how does it cache?',
  },
  {
    name: 'will do something themselves',
    where: 'anywhere',
    pattern: /\b(?:i'll|i will|let me) (?:get|send|paste|check|look|try|test)\b/,
    sample: "I'll paste the log",
  },
  {
    name: 'takes the blame or changes their mind',
    where: 'anywhere',
    pattern:
      /\bmy (?:bad|mistake|fault)\b|\bnever ?mind\b|\bnvm\b|\bi (?:forgot|was wrong|changed my mind)\b|\bon second thought|\byou are right\b/,
    sample: 'My bad, I was on the old branch',
  },
  {
    name: 'approves',
    where: 'opening',
    pattern: /^(?:응|네|넵|ㅇㅇ|ㅇㅋ|그래|오케이|좋아요?|좋네|고마워|굿)(?![가-힣])(?!.*(?:근데|그런데))/,
    sample: '좋아, 이제 문서 쓰자',
  },
  {
    name: 'moves on to something new',
    where: 'opening',
    pattern: /^(?:다음(?:은|으로| 작업| 버그)|이번엔|그건 ?그렇고|별개로|또 ?하나)/,
    sample: '다음은 검색 페이지야',
  },
  {
    name: 'only wants to understand',
    where: 'anywhere',
    pattern: /궁금|설명해 ?(?:줘|주)/,
    sample: '캐시는 어떻게 하는지 궁금해',
  },
  {
    name: 'will do something themselves',
    where: 'anywhere',
    pattern: /[내제]가 .{0,30}[할볼줄릴]게/,
    sample: '내가 로그 보내줄게',
  },
  {
    name: 'takes the blame or changes their mind',
    where: 'anywhere',
    pattern:
      /[내제] ?(?:실수|잘못|착각)|[내제]가 .{0,15}(?:잘못|착각|깜빡|실수)|생각(?:해 ?보니|이 ?바뀌)|신경 ?쓰지 ?마/,
    sample: '아 내가 착각했네',
  },
]
