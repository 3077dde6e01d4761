import type { Correction } from '../corrections/correction.ts'
import { languageOf } from '../text/language.ts'
import { plain } from '../text/printable.ts'

/** One line, in the language of the correction. The undo is a typed command, which needs no `otw` on the PATH. */
export function savedNotice({ id, quote, point }: Correction): string {
  const words = plain(point ?? quote, 60)
  return languageOf(quote) === 'ko'
    ? `otw에 저장했습니다: "${words}" (취소하려면 입력: otw forget ${id})`
    : `otw saved "${words}" (to undo, type: otw forget ${id})`
}
