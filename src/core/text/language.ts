/** The languages that the product speaks. */
export type Language = 'en' | 'ko'

export function languageOf(text: string): Language {
  return /[가-힣ㄱ-ㅣ\u1100-\u11ff]/.test(text) ? 'ko' : 'en'
}

const SCRIPTS = [
  ['Korean', /[가-힣]/],
  ['Japanese', /[ぁ-ヿ]/],
  ['Chinese', /[一-鿿]/],
] as const

/** The languages, by name, in which a judge should write cues for someone who typed these texts. */
export function languagesTyped(texts: readonly string[]): string[] {
  const found = texts.flatMap((text) => SCRIPTS.find(([, script]) => script.test(text))?.[0] ?? [])
  return [...new Set(['English', ...found])]
}
