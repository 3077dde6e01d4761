import { anyOf, type WordingSignal } from './signal.ts'

/** Spacing is optional throughout, as it is when people type fast. */
export const KOREAN_SIGNALS: readonly WordingSignal[] = [
  {
    name: 'points to what was already said',
    weight: 12,
    kind: 'ignored',
    pattern:
      /(?:했|랬|말|라|댔)잖|랬지|라고?[는곤] ?안|라고 ?(?:했|말했|하지 않았)|랬는데|라니까|말했(?:는데|을)|했을 ?텐데|몇 ?번(?:을|이나|째 ?말)|말씀드렸/,
    sample: '건드리지 말라고 했잖아',
  },
  {
    name: 'doubts that the work was checked',
    weight: 11,
    kind: 'unverified',
    pattern: anyOf(
      /(?:확인|테스트|검증|실행|돌려|읽어)[은는도]? ?(?:해 ?)?(?:봤|본 ?거|했어\?|한 ?거|안 ?(?:하|해 ?보|보)고)/,
      /(?:다|라)며[?.,! ]|(?:다|라)며$|다면서|확실(?:해|한 ?거)|추측(?:하지|으로| 말)|지어[내낸냈]|거짓말/,
    ),
    sample: '돌려 보긴 했어? 테스트 해 봤어?',
  },
  {
    name: 'says it was misunderstood',
    weight: 11,
    kind: 'misunderstood',
    pattern:
      /(?:그게|그거|이게|[말뜻]이|얘기가|는 ?게) ?아니|내 ?말은|[내제]가 ?(?:말한|원한|원하는)|잘못 ?(?:이해|알아)|(?:그거|이거) ?말고|말한 ?거/,
    sample: '내 말은 관리자 화면이야',
  },
  {
    name: 'says it did more or less than asked',
    weight: 11,
    kind: 'scope',
    pattern:
      /시키지(?:도)? ?않|안 ?시[킨켰]|요청(?:하지 ?않|한 ?적)|(?:맘|마음|멋)대로|누가 .{0,20}(?:래|랬)|빠졌|빠져 ?있|빼먹|빠뜨|누락[됐되]/,
    sample: '푸터가 빠졌어',
  },
  {
    name: 'tells it to stop asking',
    weight: 11,
    kind: 'stopped',
    lasting: 'likely',
    pattern: /(?:묻지|물어보지|멈추지) ?(?:좀 )?[마말]|그만 ?물어|왜 ?멈/,
    sample: '묻지 말고 끝까지 해',
  },
  {
    name: 'finds it slow',
    weight: 10,
    kind: 'slow',
    pattern: /(?:너무|이렇게) ?(?:오래|느[려리])/,
    sample: '너무 오래 걸린다',
  },
  {
    name: 'states a lasting rule',
    weight: 10,
    kind: 'preference',
    lasting: 'rule',
    pattern: anyOf(
      /앞으로[는도]?(?![가-힣])(?! ?(?:가|이동|옮))|다음부터|이제부터|기억해 ?(?:둬|줘)|(?:컨벤션|규칙|원칙)이(?:야|에요|다)/,
      /(?:항상|무조건|반드시|절대로?|언제나) .{0,60}(?:해|써|줘|마|세요|할 ?것|야 ?(?:돼|해|함)|금지)(?![가-힣])/,
      // A plain order ends in -어 or -아. A statement looks the same, so the common ones (past, 있어, 싶어) are left out.
      /(?:항상|무조건|반드시|언제나) .{0,60}(?:(?<![있없었았했됐났졌왔갔싶같좋싫많잖])[어아]|[여춰려꿔켜눠둬])[.!]?$/,
      /(?:우리|이) ?(?:팀|프로젝트|레포|저장소)(?:는|은|에서는|에선) .{0,60}(?:써|쓴다|씁니다|사용해|해)(?![가-힣])/,
    ),
    sample: '앞으로는 테스트부터 써',
  },
  {
    name: 'asks why it did that',
    weight: 10,
    pattern:
      /왜 .{0,40}(?:[했햇웠웟꿨꿧쳤쳣렸렷었엇뺐뺏썼썻]|건드|하는 ?거|(?<![가-힣])한 ?거)|왜 ?(?:또|자꾸|이래|이러|안 )|뭐 ?하는 ?거/,
    sample: '그 파일은 왜 지웠어?',
  },
  {
    name: 'says the fault remains',
    weight: 10,
    kind: 'wrong',
    pattern:
      /아직도|여전히|아직 .{0,20}(?:안 |에러|오류|남아)|그대로(?:야|네|잖|인데|예요|임| ?(?:[떠뜨뜸]|나[와오옴]|남아))|똑같(?:아|음|습|네|잖|은데|은 (?:에러|오류))|(?<![가-힣])또 .{0,15}(?:[네냐]|났|졌|했어)|자꾸|맨날/,
    sample: '여전히 느낌표가 나와',
  },
  {
    name: 'calls it wrong',
    weight: 10,
    kind: 'wrong',
    pattern:
      /틀렸|틀린 ?(?:것|거)|잘못 ?(?:됐|되었|된 ?(?:것|거)|했|[가-힣]{1,2}[었았])|아니잖|아닌 ?(?:것|거) ?같|(?:^|[이그]건 ?|[이그]게 ?)아닌데|이상(?:해|한데|하네|하다|합니다)|엉뚱|면 ?어떡/,
    sample: '합계가 틀렸어',
  },
  {
    name: 'says it does not work',
    weight: 8,
    kind: 'wrong',
    pattern: anyOf(
      /(?<![가-힣]|면 )안 ?(?:돼|되(?:네|는데|잖|고)|됨|됩|된다|됐|나[와오옵]|보[여이입]|[떠뜨]|먹|맞|열[려리]|눌[려리]|바[뀌꼈])(?!면)/,
      /(?<!나쁘)지 ?않(?:아|는데|네|습니다|았)|깨(?:져|졌|지네|짐|집니)|터[져졌]|(?:에러|오류)가? ?(?:나|났|떠|뜨|뜹|발생)(?!면)|실패(?:해|했|하네|함|하는데)|사라졌|없어졌|날아갔/,
    ),
    sample: '버튼이 안 눌려',
  },
  {
    name: 'opens with a refusal',
    weight: 9,
    opening: true,
    pattern: /^(?:아 )?(?:아니+(?:야|요|지|아니)?|아뇨|아냐|ㄴㄴ+|노노|그만|멈춰|스톱)(?![가-힣])/,
    sample: '아니, 다른 파일',
  },
  {
    name: 'opens with a doubt',
    weight: 5,
    opening: true,
    pattern: /^(?:(?:잠깐만?)+|잠시만|근데|그런데|음+|흠+|엥|어\?|야)(?![가-힣])/,
    sample: '잠깐, 어느 브랜치야?',
  },
  {
    name: 'asks to undo',
    weight: 9,
    pattern: /되돌[려리]|원복|롤백해|원래대로|돌려 ?놔|복구해/,
    sample: '원래대로 돌려놔',
  },
  {
    name: 'forbids something',
    weight: 10,
    kind: 'preference',
    lasting: 'likely',
    pattern:
      /지 ?(?:좀 )?(?:마(?:라|요|세요)?(?![가-힣])|말(?:고|아|라|자| ?것))|면 ?안 ?(?:돼|되|됨|됩)|금지/,
    sample: '주석 달지 마',
  },
  {
    name: 'dislikes it',
    weight: 8,
    ofTheWork: true,
    kind: 'preference',
    pattern:
      /너무 ?(?!좋|잘|고마|감사|예[쁘뻐]|깔끔|멋|편|(?:마음|맘)에 ?[들드])[가-힣]|별로|(?:마음|맘)에 ?안|싫|과(?:해|한데|하다)|필요[는가]? ?없|불필요|쓸데없|어색|굳이/,
    sample: '설명이 너무 길어',
  },
  {
    name: 'orders one thing in place of another',
    weight: 8,
    kind: 'preference',
    lasting: 'likely',
    pattern:
      /(?:말고|대신) .{0,40}(?:써|쓰[자세라]|사용)|그대로 ?(?:두고|둬)|(?:한국어|한글|존댓말)로 ?(?:대답|답|말)/,
    sample: 'npm 말고 pnpm 써',
  },
  {
    name: 'names an alternative',
    weight: 6,
    ofTheWork: true,
    kind: 'preference',
    lasting: 'likely',
    pattern: /말고|대신|[이가] ?아니(?:라|고)/,
    sample: '스페이스 말고 탭',
  },
  {
    name: 'pushes back with a question',
    weight: 8,
    pattern:
      /(?:거|것|게) ?아(?:니야|냐|닌가|니었|님)|지 ?않(?:아|나|나요|을까|았어)\?|잖아|최선이|맞(?:아|나|나요)\?/,
    sample: '헬퍼를 써야 하는 거 아니야?',
  },
  {
    name: 'says how it should be',
    weight: 5,
    pattern:
      /[어아여해돼써꿔춰]야 ?(?:지|죠|돼|해|하는데|되는데|한다|합니다|함)|다시 ?(?:해|작성|만들|확인|봐)|이미 ?있/,
    sample: '파란색이어야 해',
  },
  {
    name: 'wants it simpler or better made',
    weight: 5,
    kind: 'preference',
    lasting: 'likely',
    pattern: /간단하게|간결하게|단순하게|짧게|중복|하드 ?코딩|재사용|기존 .{0,20}(?:써|사용|맞춰)|제대로/,
    sample: '기존 헬퍼를 써',
  },
  {
    name: 'asks to change what is there',
    weight: 4,
    ofTheWork: true,
    pattern:
      /빼(?:줘|고|자|주|$)|지워|없애|제거해|(?:그냥|그대로) ?(?:둬|두|놔)|[가-힣]만 ?(?:고[쳐치]|수정|바꿔|해|돌려)|직접/,
    sample: '둘째 문단은 빼줘',
  },
  {
    name: 'describes instead of asking',
    weight: 5,
    ofTheWork: true,
    opening: true,
    pattern:
      /^(?!.*(?:좋|잘 ?[되돼된됩나]|깔끔|괜찮|완벽|됐네|고마|감사|나쁘지)).*(?:네요?|는데요?|나와요?|나옵니다|나옴|보여요|보입니다|떠요?)[.?!;ㅠㅜ]*$/,
    sample: '날짜가 하루씩 밀려서 나와',
  },
  {
    name: 'denies something',
    weight: 3,
    pattern: /(?<![가-힣])[안못] |없(?:는데|어|네|잖|습니다)|다[른르](?:데|잖|네)|달라(?:요|졌)/,
    sample: '그런 옵션은 없어',
  },
  {
    name: 'objects in passing',
    weight: 3,
    pattern: /[는은한인]데|하지만/,
    sample: '괜찮은데 좀 밋밋하다',
  },
]
