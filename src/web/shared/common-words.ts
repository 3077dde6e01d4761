import type { Kind } from '../../core/corrections/correction.ts'
import type { Language } from '../../core/text/language.ts'

/** What the page and the demo both say. */
export type CommonWords = {
  kinds: Record<Kind, string>
  verdict: { allowed: string; noObjection: string; denied(rule: string): string }
}

export const COMMON_WORDS: Record<Language, CommonWords> = {
  en: {
    kinds: {
      stopped: 'stopped',
      scope: 'scope',
      unverified: 'unverified',
      misunderstood: 'misunderstood',
      slow: 'slow',
      wrong: 'wrong',
      ignored: 'ignored',
      preference: 'preference',
      other: 'other',
    },
    verdict: {
      allowed: 'Allowed',
      noObjection: 'No rule objects to this command.',
      denied: (rule) => `Denied by ${rule}`,
    },
  },
  ko: {
    kinds: {
      stopped: '하다 멈춤',
      scope: '작업 범위',
      unverified: '확인 안 함',
      misunderstood: '잘못 이해',
      slow: '느림',
      wrong: '틀린 결과',
      ignored: '지시 무시',
      preference: '선호',
      other: '기타',
    },
    verdict: {
      allowed: '허용',
      noObjection: '이 명령에 걸리는 규칙이 없습니다.',
      denied: (rule) => `${rule} 규칙으로 차단`,
    },
  },
}
