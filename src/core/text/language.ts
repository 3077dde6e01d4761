/** The languages that the product speaks. */
export type Language = 'en' | 'ko'

export function languageOf(text: string): Language {
  return /[가-힣ㄱ-ㅣ\u1100-\u11ff]/.test(text) ? 'ko' : 'en'
}
