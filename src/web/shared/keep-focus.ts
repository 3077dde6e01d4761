/**
 * When the element with the focus goes, the browser starts again at the top of the page. This moves the
 * focus to the next row or the nearest container. Never to a button, which a second Enter would press.
 */
export function keepFocusNear(): void {
  let focused: Element | undefined
  let places: Element[] = []
  addEventListener('focusin', ({ target }) => {
    if (!(target instanceof Element)) return
    focused = target
    // From what floats over the page, the way back is to where the user was before.
    const floating = target.closest('[data-floats]')
    const near = placesAround(target)
    places = floating
      ? [...near.filter((place) => place !== floating && floating.contains(place)), ...places]
      : near
  })
  new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return
    const place = places.find(({ isConnected }) => isConnected)
    if (!(place instanceof HTMLElement)) return
    place.tabIndex = -1
    place.focus({ preventScroll: true })
  }).observe(document.body, { childList: true, subtree: true })
}

function placesAround({ parentElement: parent }: Element): Element[] {
  if (!parent) return []
  const neighbours = parent.matches('li, section, .card')
    ? [parent.nextElementSibling, parent.previousElementSibling]
    : []
  return [
    parent,
    ...neighbours.flatMap((each) => (each && !each.matches('button') ? each : [])),
    ...placesAround(parent),
  ]
}
