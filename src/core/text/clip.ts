const isLowSurrogate = (text: string, index: number): boolean => (text.charCodeAt(index) & 0xfc00) === 0xdc00

/** The first `length` code units, without half an emoji at the cut. */
export function head(text: string, length: number): string {
  return text.slice(0, isLowSurrogate(text, length) ? length - 1 : length)
}

/** The last `length` code units, without half an emoji at the cut. */
export function tail(text: string, length: number): string {
  const start = Math.max(0, text.length - length)
  return text.slice(isLowSurrogate(text, start) ? start + 1 : start)
}

/** At most `length` code units, the last of them an ellipsis if something was cut. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${head(text, length - 1)}…`
}

/** One line with single spaces. Box-drawing bars come along when people copy from a terminal. */
export function tidy(text: string): string {
  return text.replace(/[\s│┃║]+/g, ' ').trim()
}
