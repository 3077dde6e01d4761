/** Long runs of one piece, on which a pattern that backtracks would outlast the test's time limit. */
export function hostileTexts(pieces: readonly string[], length = 1_000_000): string[] {
  return ['a', '1', ' ', '\n', '.', '"', '`', '가', 'a=', 'a ', ...pieces].map((piece) =>
    ''.padEnd(length, piece),
  )
}
