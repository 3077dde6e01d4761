import type { RefObject } from 'preact'
import { useEffect, useRef } from 'preact/hooks'

/** For the first field of a form. A draft also comes back with a search or another project, whose control keeps the focus. */
export function useFirstFocus(isFresh: boolean): RefObject<HTMLTextAreaElement | null> {
  const field = useRef<HTMLTextAreaElement>(null)
  useEffect(() => {
    if (isFresh && !document.activeElement?.matches('input[type="search"], select')) field.current?.focus()
  }, [])
  return field
}
