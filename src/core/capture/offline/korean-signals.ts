import { anyOf, type WordingSignal } from './signal.ts'

/** Spacing is optional throughout, as it is when people type fast. */
export const KOREAN_SIGNALS: readonly WordingSignal[] = [
  {
    name: 'points to what was already said',
    where: 'anywhere',
    kind: 'ignored',
    pattern:
      /(?:했|랬|말|라|댔)잖|랬지|라고?[는곤] ?안|라고 ?(?:했|말했|하지 않았)|랬는데|라니까|말했(?:는데|을)|했을 ?텐데|몇 ?번(?:을|이나|째 ?말)|말씀드렸/,
    sample: '건드리지 말라고 했잖아',
  },
  {
    name: 'doubts that the work was checked',
    where: 'anywhere',
    kind: 'unverified',
    pattern: anyOf(
      /(?:확인|테스트|검증|실행|돌려|읽어)[은는도]? ?(?:해 ?)?(?:봤|본 ?거|했어\?|한 ?거|안 ?(?:하|해 ?보|보)고)/,
      /(?:다|라)며[?.,! ]|(?:다|라)며$|다면서|확실(?:해|한 ?거)|추측(?:하지|으로| 말)|지어[내낸냈]|거짓말/,
    ),
    sample: '돌려 보긴 했어? 테스트 해 봤어?',
  },
  {
    name: 'says it was misunderstood',
    where: 'anywhere',
    kind: 'misunderstood',
    pattern:
      /(?:그게|그거|이게|[말뜻]이|얘기가|는 ?게) ?아니|내 ?말은|[내제]가 ?(?:말한|원한|원하는)|잘못 ?(?:이해|알아)|(?:그거|이거) ?말고|말한 ?거/,
    sample: '내 말은 관리자 화면이야',
  },
  {
    name: 'says it did more or less than asked',
    where: 'anywhere',
    kind: 'scope',
    pattern:
      /시키지(?:도)? ?않|안 ?시[킨켰]|요청(?:하지 ?않|한 ?적)|(?:맘|마음|멋)대로|누가 .{0,20}(?:래|랬)|빠졌|빠져 ?있|빼먹|빠뜨|누락[됐되]/,
    sample: '푸터가 빠졌어',
  },
  {
    name: 'tells it to stop asking',
    where: 'anywhere',
    kind: 'stopped',
    pattern: /(?:묻지|물어보지|멈추지) ?(?:좀 )?[마말]|그만 ?물어|왜 ?멈/,
    sample: '묻지 말고 끝까지 해',
  },
  {
    name: 'finds it slow',
    kind: 'slow',
    pattern: /(?:너무|이렇게) ?(?:오래|느[려리])/,
    sample: '너무 오래 걸린다',
  },
  {
    name: 'asks why it did that',
    where: 'anywhere',
    pattern:
      /왜 .{0,40}(?:[했햇웠웟꿨꿧쳤쳣렸렷었엇뺐뺏썼썻]|건드|하는 ?거|(?<![가-힣])한 ?거)|왜 ?(?:또|자꾸|이래|이러|안 )|뭐 ?하는 ?거/,
    sample: '그 파일은 왜 지웠어?',
  },
  {
    name: 'says the fault remains',
    kind: 'wrong',
    pattern:
      /아직도|여전히|아직 .{0,20}(?:안 |에러|오류|남아)|그대로(?:야|네|잖|인데|예요|임| ?(?:[떠뜨뜸]|나[와오옴]|남아))|똑같(?:아|음|습|네|잖|은데|은 (?:에러|오류))|(?<![가-힣])또 .{0,15}(?:[네냐]|났|졌|했어)|자꾸|맨날/,
    sample: '여전히 느낌표가 나와',
  },
  {
    name: 'calls it wrong',
    kind: 'wrong',
    pattern:
      /틀렸|틀린 ?(?:것|거)|잘못 ?(?:됐|되었|된 ?(?:것|거)|했|[가-힣]{1,2}[었았])|아니잖|아닌 ?(?:것|거) ?같|(?:^|[이그]건 ?|[이그]게 ?)아닌데|이상(?:해|한데|하네|하다|합니다)|엉뚱|면 ?어떡/,
    sample: '합계가 틀렸어',
  },
  {
    name: 'reports a fault',
    kind: 'wrong',
    pattern:
      /깨(?:져|졌|지네|짐|집니)|터[져졌]|(?:에러|오류)가? ?(?:나|났|떠|뜨|뜹|발생)(?!면)|실패(?:해|했|하네|함|하는데)|사라졌|없어졌|날아갔/,
    sample: '레이아웃이 깨졌어',
  },
  {
    name: 'opens with a refusal',
    where: 'opening',
    pattern: /^(?:아 )?(?:아니+(?:야|요|지|아니)?|아뇨|아냐|ㄴㄴ+|노노|그만|멈춰|스톱)(?![가-힣])/,
    sample: '아니, 다른 파일',
  },
  {
    name: 'opens with a doubt',
    where: 'opening',
    pattern: /^(?:(?:잠깐만?)+|잠시만|근데|그런데|음+|흠+|엥|어\?|야)(?![가-힣])/,
    sample: '잠깐, 어느 브랜치야?',
  },
  {
    name: 'asks to undo',
    pattern: /되돌[려리]|원복|롤백해|원래대로|돌려 ?놔|복구해/,
    sample: '원래대로 돌려놔',
  },
  {
    name: 'forbids something',
    kind: 'preference',
    pattern:
      /지 ?(?:좀 )?(?:마(?:라|요|세요)?(?![가-힣])|말(?:고|아|라|자| ?것))|면 ?안 ?(?:돼|되|됨|됩)|금지/,
    sample: '주석 달지 마',
  },
  {
    name: 'dislikes it',
    kind: 'preference',
    pattern:
      /너무 ?(?!좋|잘|고마|감사|예[쁘뻐]|깔끔|멋|편|(?:마음|맘)에 ?[들드])[가-힣]|별로|(?:마음|맘)에 ?안|싫|과(?:해|한데|하다)|필요[는가]? ?없|불필요|쓸데없|어색|굳이/,
    sample: '설명이 너무 길어',
  },
  {
    name: 'names an alternative',
    kind: 'preference',
    pattern: /말고|대신|[이가] ?아니(?:라|고)/,
    sample: '스페이스 말고 탭',
  },
  {
    name: 'pushes back with a question',
    pattern:
      /(?:거|것|게) ?아(?:니야|냐|닌가|니었|님)|지 ?않(?:아|나|나요|을까|았어)\?|잖아|최선이|맞(?:아|나|나요)\?/,
    sample: '헬퍼를 써야 하는 거 아니야?',
  },
  {
    name: 'says how it should be',
    pattern:
      /[어아여해돼써꿔춰]야 ?(?:지|죠|돼|해|하는데|되는데|한다|합니다|함)|다시 ?(?:해|작성|만들|확인|봐)|이미 ?있/,
    sample: '파란색이어야 해',
  },
  {
    name: 'describes instead of asking',
    kind: 'wrong',
    where: 'opening',
    pattern:
      /^(?!.*(?:좋|잘 ?[되돼된됩나]|깔끔|괜찮|완벽|됐네|고마|감사|나쁘지)).*(?:네요?|는데요?|나와요?|나옵니다|나옴|보여요|보입니다|떠요?)[.?!;ㅠㅜ]*$/,
    sample: '날짜가 하루씩 밀려서 나와',
  },
  {
    name: 'denies something',
    pattern: anyOf(
      /(?<![가-힣])[안못] |(?<![가-힣]|면 )안(?:돼|되(?:네|는데|잖|고)|됨|됩|된다|됐|나[와오옵]|보[여이입]|[떠뜨]|먹|맞|열[려리]|눌[려리]|바[뀌꼈])(?!면)/,
      /지 ?(?:좀 )?마(?:라|요|세요)?(?![가-힣])|(?<!나쁘)지도? ?않(?:아|는데|네|습니다|았)/,
      /없(?:는데|어|네|잖|습니다)|다[른르](?:데|잖|네)|달라(?:요|졌)/,
    ),
    sample: '그런 옵션은 없어',
  },
  {
    name: 'objects in passing',
    pattern: /[는은한인]데|하지만/,
    sample: '괜찮은데 좀 밋밋하다',
  },
]
