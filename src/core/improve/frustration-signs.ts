/**
 * Every match of `pattern` holds one of the `hints`, which are separated by `|`. Compiling all the patterns
 * would cost each prompt hook about 4 ms, so only those with a hint in the text are compiled.
 */
export type Sign = readonly [hints: string, pattern: RegExp]

/** For text in lower case. Where two signs start at the same place, the earlier one counts. */
export const SIGNS: readonly Sign[] = [
  // Having to repeat oneself.
  ['told you', /\bi(?:'ve| have)? (?:already |just |literally )?told you\b|\bwho told you\b/],
  [
    ' said| asked',
    /\bi (?:already|just|literally) (?:said|asked)\b|\bnot what i (?:asked|said)\b|\bwho asked\b/,
  ],
  [
    'times|d time|h time',
    /\bhow many (?:more )?times (?:do|have|must|did) i\b|\b(?:second|third|fourth|\d(?:nd|rd|th)) time (?:i|you|now)\b/,
  ],
  [
    'you keep|you kept|you never|you always|listening',
    /\byou (?:keep|kept|never|always)\b(?<!(?:can|could) you \w+)|(?:not|n't) listening/,
  ],
  // "Try again" and "can you run it again" are orders. With its marks, "again?!" is still one sign.
  [
    'again',
    /\bagain\b(?<!\b(?:try|run|check|test|explain|look|read|do|can|please|let's)\b[^.,!?\n]{0,60})[?!]*/,
  ],
  ['몇', /몇 ?번(?:을|째|이나)/],
  ['잖아|텐데|라니까|다며|말라', /잖아|했을 ?텐데|라니까|[됐했쳤된한]다며|하지 ?말라/],
  // "또" also means "and": "또는", "또 하나", "또 다른".
  ['또', /(?<![가-힣]|그리고 )또(?![가-힣]| ?(?:하나|한 ?가지|한 ?개|다른|뭐|어떤|필요|추가|있))/],

  // A fault that remains.
  ['still ', /\bstill (?:not|no|broken|wrong|fail\w*|crash\w*|the same|(?:does|is|do|ca|wo|did)n'?t)\b/],
  ['t work|even work', /\b(?:does|did|is)(?:n'?t| not) (?:even )?work\w*|\bnot working\b/],
  ['same ', /\bsame (?:error|mistake|bug|problem)\b/],
  // "안 되면" is a condition, and "하면 안 돼" a rule.
  [
    '안돼|안 돼|안되|안 되|안된|안 된|안됨|안 됨|안됐|안 됐',
    /(?<!면 ?)안 ?(?:돼|되잖|되네|되는데|되냐|된다|됨|됐)/,
  ],
  [
    '자꾸|맨날|아직도|여전히|그대로|똑같',
    /자꾸|맨날|아직도|여전히|그대로(?:야|네|인데)|똑같(?:네|은 (?:실수|에러|오류))/,
  ],

  // Blame.
  [
    'broke|ignored|forgot|lied|messed|t even',
    /\byou (?:just )?(?:broke|ignored|forgot|lied|messed|didn'?t even)\b/,
  ],
  ['why |you doing|with you', /\b(?:why (?:did|do|would|are) you|what are you doing|wrong with you)\b/],
  ['stop ', /(?<=^|[.,!?] |please |just )stop (?:\w+ing|it)\b/],
  [
    '왜',
    /왜 ?(?:이래|이러|그래|그러는|이렇게|이 ?모양)|왜(?= ?(?:또|자꾸|계속|안 ?[돼되]|[가-힣]{0,4}[했햇웠웟꿨꿧쳤쳣렸렷]))/,
  ],
  ['뭐하|뭐 하|어떡|어쩌', /뭐 ?하(?:는 ?거|냐)|면 ?(?:어떡|어쩌)|어쩌라고/],
  ['맘대로|마음대로|멋대로|누가|나보고|나더러', /(?:맘|마음|멋)대로|누가 .{0,20}[래랬]|나(?:보고|더러)/],

  // Exasperation.
  ['wtf|ffs|omg|ugh|argh|come on|sake', /\b(?:wtf|ffs|omg|ugh+|argh+|come on|for god'?s sake)\b/],
  [
    'serious|kidding|the hell|the heck',
    /\b(?:seriously(?=[?!,.])|are you (?:kidding|serious)|what the (?:hell|heck))\b/,
  ],
  [
    'fuck|shit|damn|stupid|useless|ridiculous|annoying|frustrat',
    /\b(?:fuck\w*|(?:bull)?shit|damn\w*|stupid|useless|ridiculous|annoying|frustrat\w+)\b/,
  ],
  ['제발|제대로|그만|대체|장난', /제발|제대로 ?좀|그만 ?(?:좀|해)|도대체|대체 (?:왜|뭐|뭘)|장난(?:해|하)/],
  [
    '짜증|답답|미치겠|돌겠|빡|열받|어이없|씨발|시발|ㅅㅂ|ㅡㅡ',
    /짜증|답답|미치겠|돌겠|빡[치쳐]|열받|어이없|씨발|시발(?!점)|ㅅㅂ|ㅡㅡ/,
  ],
  [
    '진짜|아오|아놔|어휴|에휴|하아|하..|아니 |야 |야,',
    /(?<![가-힣])(?:아 ?진짜|아오|아놔|어휴|에휴|하아|하(?=\.\.)|아니(?= (?:왜|진짜|그게|내가)))|^야(?=[ ,])/,
  ],
  [';;', /(?<=[가-힣] ?);;/],
  ['??|?!|!?|!!', /(?<=[a-z가-힣])[?!]{2,}/],
]
