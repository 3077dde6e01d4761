import { counted } from '../core/text/plural.ts'
import { DAY, HOUR, MINUTE } from '../core/time.ts'

const UNITS = [
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
] as const

/** `3 hours ago`, `in 5 minutes` or `just now`. */
export function relativeTime(at: number, now: number): string {
  const distance = Math.abs(now - at)
  const unit = UNITS.find(([, length]) => distance >= length)
  if (!unit) return at > now + 1000 ? 'within a minute' : 'just now'
  const amount = counted(Math.floor(distance / unit[1]), unit[0])
  return at > now ? `in ${amount}` : `${amount} ago`
}
