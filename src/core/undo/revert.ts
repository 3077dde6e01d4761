import { asFields, isFields, isSame } from '../json.ts'

/** An item of a list is known by its id or code, and otherwise by all that it is. */
export function identityOf(item: unknown): unknown {
  const { id, code } = asFields(item)
  return id ?? code ?? JSON.stringify(item)
}

/**
 * Takes the change from `before` to `after` out of `current`, all three being JSON. What has changed
 * since stays, and wins where both touched one value.
 */
export function reverted<T>(current: T, before: T, after: T): T
export function reverted(current: unknown, before: unknown, after: unknown): unknown {
  if (isSame(before, after)) return current
  if (isSame(current, after)) return before
  if (Array.isArray(current) && Array.isArray(before) && Array.isArray(after)) {
    const [now, was, became] = [byIdentity(current), byIdentity(before), byIdentity(after)]
    return [...new Set([...was.keys(), ...now.keys()])]
      .map((key) => reverted(now.get(key), was.get(key), became.get(key)))
      .filter((item) => item !== undefined)
  }
  if (isFields(current) && isFields(before) && isFields(after)) {
    const names = Object.keys({ ...before, ...current })
    const fields = names.map((name) => [name, reverted(current[name], before[name], after[name])])
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined))
  }
  return current
}

export function byIdentity<T>(items: readonly T[]): Map<unknown, T> {
  return new Map(items.map((item) => [identityOf(item), item]))
}

/** The items of `wanted` that `present` lacks, or has in another form. */
export function differing<T>(wanted: readonly T[], present: readonly T[]): T[] {
  const known = byIdentity(present)
  return wanted.filter((item) => !isSame(item, known.get(identityOf(item))))
}
