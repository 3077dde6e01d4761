const MOST_REMEMBERED = 50_000

/** Building an index meets the same few thousand words again and again. */
export function memoize<T extends object>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>()
  return (key) => {
    let value = known.get(key)
    if (!value) {
      if (known.size >= MOST_REMEMBERED) known.clear()
      value = compute(key)
      known.set(key, value)
    }
    return value
  }
}
