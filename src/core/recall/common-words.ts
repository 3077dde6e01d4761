/*
 * In a store of a dozen corrections every word is rare, so rarity there cannot tell "the" from
 * "webhook". These lists supply what a large store would have shown. Each is one string with a space
 * before every word, since building a set would cost a hook more than its few look-ups.
 */

/** Words that say nothing about the subject. */
export const EMPTY_WORDS = ` a about above actually after again ago ah all almost already also alright always am an and another any
 anymore anything anyway are arent around as at away back bad be because been before being between below best better bit both btw but by
 came can cant come could couldnt damn did didnt do does doesnt doing done dont down dude each either else enough etc even ever
 every everything exactly far few fine for from fuck fucking get gets getting give go goes going gone gonna good got great guess
 had has hasnt have havent having he hello her here hey hi him his hmm how huh i if ill im in incorrect instead into is isnt it its ive just
 keep kind know let lets like literally ll lol lot made many may maybe me mean meant might more most much must my nah need needs
 never nice no none nope nor not nothing now of off oh ok okay on once one ones only onto or other our out over own please pls plz pretty
 quite rather re really right said same say see seem seems seriously she shit should shouldnt since so some someone something sorry
 still stop stuff such sure tell than thank thanks that thats the their them then there theres these they thing things think this those
 though through thx till to told too two u ugh under until up upon ur us ve very via want wanted was wasnt way we well went were
 weve what whats when where whether which while who whole why will with without wont would wrong wtf yeah yep yes yet you youre your
 이거 그거 저거 이것 그것 저것 이건 그건 이게 그게 이걸 그걸 여기 거기 저기 이런 그런 저런 이렇게 그렇게 저렇게 어떻게 어떤 무슨 뭐야 뭔데 뭐가 뭐지 왜냐 아니 아니야 아니고 아니라 아냐 아닌데 아니지
 그냥 진짜 정말 너무 제발 일단 우선 먼저 다시 계속 자꾸 항상 절대 무조건 아직 이미 지금 이제 방금 아까 그리고 그래서 근데 그런데 그럼 그러면 하지만 그래 그대로 말고 대신 전부 모두 하나 같이 같은 다른 우리 내가
 네가 니가 너가 해줘 해봐 해라 하자 해야 하고 하면 해서 하는 하지 했어 했는데 했잖아 하지마 하라고 해주세요 주세요 줘봐 마라 말라고 말했잖아 몇번 된다 되게 되는 되면 안돼 안됨 안되 안되는데 안되잖아 있어 있는 있음 있게 있잖아 없어 없는 없이
 없음 쓰지 쓰지마 써줘 써야 좋아 고마워 감사 감사합니다 부탁 틀렸어 여전히 때문 대해 위해 경우 정도 관련 거야 건데 앞으로 반드시
 什么 怎么 为什么 这个 那个 这样 那样 这里 那里 一下 一个 不要 不是 不对 不行 可以 应该 需要 已经 还是 然后 但是 因为 所以 如果 我们 现在 没有 帮我 谢谢 不能 必须 直接 所有 时候
 全部 絶対 必要 場合 今回 毎回 本当 駄目 ダメ `

/** Words that fit nearly any request. They add to a match, and one alone cannot make one. */
export const GENERIC_WORDS = ` add adding added app apply ask asked big break broke broken bug call called case change changed changes check code create created
 current day days different difference end error errors example existing explain fail failed failing fails feature file files find first fix fixed function
 handle help idea implement inside issue last later leave line lines list little long look looks main make makes making mode move name new next number old
 open part pass people place point problem project put quick read real remove repo result return run running set second show simple small start
 take time times today top try turn update updated use used user users uses using value week work working works write writing written year
 추가 수정 변경 만들어 만들 만들지 만들어줘 고쳐 고쳐줘 바꿔 바꿔줘 넣어 넣어줘 넣지 보여 보여줘 알려 알려줘 확인 사용 코드 파일 기능 작업 문제 에러 오류 버그 구현 작성 적용 처리 정리 설명 함수 이름 시간 오늘 내용 부분 방법 새로 사용자 생성 실행 프로젝트 짜줘
 追加 修正 変更 作成 確認 使用 実装 機能 問題 処理 説明 関数 時間 今日 方法 実行 コード ファイル エラー バグ ユーザー プロジェクト
 添加 修改 增加 创建 代码 文件 功能 问题 错误 实现 处理 函数 时间 今天 用户 项目 运行 检查 `

export function isListed(list: string, word: string): boolean {
  for (let at = list.indexOf(` ${word}`); at >= 0; at = list.indexOf(` ${word}`, at + 1)) {
    if (list.charCodeAt(at + word.length + 1) <= 0x20) return true
  }
  return false
}
