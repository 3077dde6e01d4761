import type { ComponentChildren, JSX } from 'preact'
import { type Address, hrefOf } from './address.ts'
import { useWorkspace } from './workspace.ts'

type Props = { to: Partial<Address>; class?: string; isCurrent?: boolean; children: ComponentChildren }

/** A link within the page, which keeps the rest of the address. */
export function Link({ to, class: className, isCurrent, children }: Props): JSX.Element {
  const { address, go } = useWorkspace()
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return
    event.preventDefault()
    go(to)
  }
  return (
    <a
      href={hrefOf({ ...address, ...to })}
      class={className}
      aria-current={isCurrent ? 'page' : undefined}
      onClick={follow}
    >
      {children}
    </a>
  )
}
