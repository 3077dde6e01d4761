import { useEffect, useRef, useState } from 'preact/hooks'

export const VIEW_NAMES = ['corrections', 'recall', 'trends', 'guard', 'review', 'improve'] as const

export type ViewName = (typeof VIEW_NAMES)[number]

const FIELDS = ['project', 'search', 'kind', 'marks', 'page', 'prompt', 'why', 'weeks', 'lang'] as const

/** All that a reload, a bookmark or the back button brings back. It stands after the `#`, so no request carries it. */
export type Address = { view: ViewName } & Partial<Record<(typeof FIELDS)[number], string>>

/** Browsers refuse an address that changes at every keystroke. */
const WRITE_DELAY_MS = 250

function readAddress(): Address {
  const [name, ...query] = location.hash.slice(1).split('?')
  const view = VIEW_NAMES.find((each) => each === name) ?? VIEW_NAMES[0]
  return { ...Object.fromEntries(new URLSearchParams(query.join('?'))), view }
}

export function hrefOf(address: Address): string {
  const query = new URLSearchParams(
    FIELDS.flatMap((field) => (address[field] ? [[field, address[field]]] : [])),
  )
  return `#${address.view}?${query}`.replace(/\?$/, '')
}

/** Another view or project is a step in the browser's history. A filter or a prompt changes the present one. */
export function useAddress(): [Address, (change: Partial<Address>) => void] {
  const [address, setAddress] = useState(readAddress)
  const latest = useRef(address)
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined)
  const write = (): void => history.replaceState(null, '', hrefOf(latest.current))
  function show(next: Address): void {
    clearTimeout(timer.current)
    latest.current = next
    setAddress(next)
  }

  useEffect(() => {
    addEventListener('hashchange', () => {
      const { project, lang } = latest.current
      // Going back does not take back a choice of language.
      show({ project, ...readAddress(), ...(lang && { lang }) })
      write()
    })
  }, [])

  function go(change: Partial<Address>): void {
    const { view, project } = latest.current
    const next = { ...latest.current, ...change }
    const isStep = project !== undefined && (next.view !== view || next.project !== project)
    if (isStep) {
      write()
      history.pushState(null, '', hrefOf(next))
    }
    show(next)
    timer.current = setTimeout(write, WRITE_DELAY_MS)
  }
  return [address, go]
}
