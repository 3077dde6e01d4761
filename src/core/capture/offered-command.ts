/** A command that we offer follows "type:" and ends its line, which a quote of the user's does not. */
const OFFERED = /(?<=(?:type|입력): )otw(?= [\w -]+\)?$)/gm

/** Notices are written before it is known which host shows them, so they offer plain `otw …`. */
export function withTypedPrefix(text: string, prefix: string): string {
  return text.replace(OFFERED, () => prefix)
}
