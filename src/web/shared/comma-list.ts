/** The items of a field that is typed as `one, two`. A glob's `{a,b}` stays whole. */
export function commaList(text: string): string[] {
  return (text.match(/(?:\{[^{}]*\}|[^,，、\n])+/g) ?? [])
    .map((item) => item.trim())
    .filter((item) => item !== '')
}
