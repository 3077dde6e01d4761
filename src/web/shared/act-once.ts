/** The usual length of a double click, and how far a finger may land from its first tap. */
const REPEAT_MS = 500
const REPEAT_PIXELS = 24

/**
 * Drops the second half of a double click, a double tap or a double Enter on any button. It would undo
 * a switch, or land on the button that has moved into the first one's place.
 */
export function actOnce(): void {
  let last: MouseEvent | undefined
  const buttonOf = ({ target }: Event): Element | null =>
    target instanceof Element ? target.closest('button') : null

  addEventListener(
    'keydown',
    (event) => {
      if (event.key !== 'Enter' && event.key !== ' ') last = undefined
      else if (event.repeat && buttonOf(event)) event.preventDefault()
    },
    true,
  )
  addEventListener(
    'click',
    (event) => {
      if (!buttonOf(event)) return
      if (last && repeats(event, last)) {
        event.preventDefault()
        event.stopPropagation()
      } else last = event
    },
    true,
  )
}

/** A click that comes from a key has a `detail` of 0 and no place. Not every browser counts taps in it. */
function repeats(click: MouseEvent, earlier: MouseEvent): boolean {
  if (click.detail === 2) return true
  if (click.timeStamp - earlier.timeStamp > REPEAT_MS) return false
  if (click.detail === 0) return earlier.detail === 0
  return Math.hypot(click.x - earlier.x, click.y - earlier.y) < REPEAT_PIXELS
}
