import type { RefObject } from 'preact'
import { useEffect, useRef } from 'preact/hooks'

/** Focuses a form's first field, unless the form reappeared while the user is in the search box or a picker. */
export function useFirstFocus(isFresh: boolean): RefObject<HTMLTextAreaElement | null> {
  const field = useRef<HTMLTextAreaElement>(null)
  useEffect(() => {
    if (isFresh && !document.activeElement?.matches('input[type="search"], select')) field.current?.focus()
  }, [])
  return field
}
