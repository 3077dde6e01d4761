import type { Correction } from '../corrections/correction.ts'
import { languageOf } from '../text/language.ts'
import { plain } from '../text/printable.ts'

/** Why a correction may belong in every project. */
export type Offer = 'personal' | 'said-elsewhere'

const WORDING = {
  en: {
    saved: (words: string) => `otw saved "${words}"`,
    everywhere: (words: string) => `otw saved "${words}" for all your projects`,
    guess: ', as a guess: no model has judged it',
    undo: (command: string) => `(to undo, type: ${command})`,
    personal: (command: string) => `To use it in all your projects, type: ${command}`,
    'said-elsewhere': (command: string) =>
      `You have said this in another project too. To use it in all, type: ${command}`,
  },
  ko: {
    saved: (words: string) => `otw에 저장했습니다: "${words}"`,
    everywhere: (words: string) => `otw에 저장했고 모든 프로젝트에 적용합니다: "${words}"`,
    guess: ', 모델이 판단하지 않은 추측입니다',
    undo: (command: string) => `(취소하려면 입력: ${command})`,
    personal: (command: string) => `모든 프로젝트에 적용하려면 입력: ${command}`,
    'said-elsewhere': (command: string) =>
      `다른 프로젝트에서도 한 말입니다. 모두에 적용하려면 입력: ${command}`,
  },
}

/** In the language of the correction. It names typed commands, which need no `otw` on the PATH. */
export function savedNotice({ id, quote, point, global, judge }: Correction, offer?: Offer): string {
  const wording = WORDING[languageOf(quote)]
  const saved = `${wording[global ? 'everywhere' : 'saved'](plain(point ?? quote, 60))}${judge ? wording.guess : ''} ${wording.undo(`otw forget ${id}`)}`
  return offer ? `${saved}\n${wording[offer](`otw global ${id}`)}` : saved
}
