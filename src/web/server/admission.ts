import { timingSafeEqual } from 'node:crypto'
import type { MiddlewareHandler } from 'hono'

/** Lets in only the page of this run. Any website can send requests to a loopback port. */
export function admitOwnPage(port: number, token: string): MiddlewareHandler {
  const ownHosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${port}`).host)
  return async (context, next) => {
    const { req: request } = context
    // A site that points its own name at 127.0.0.1 passes for the same origin, but cannot change Host.
    const host = request.header('host') ?? ''
    const origin = request.header('origin')
    if (!ownHosts.includes(host) || (origin !== undefined && origin !== `http://${host}`)) {
      return context.text('This page answers only to its own address.', 403)
    }
    // No cookie: a browser would send it to every other port of this machine.
    const given = request.path === '/' ? request.query('token') : request.header('x-otw-token')
    if (!isSame(given ?? '', token)) {
      return context.text('Open the whole address that "otw ui" printed. It changes with each run.', 401)
    }
    return next()
  }
}

function isSame(given: string, token: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(token)]
  return a.length === b.length && timingSafeEqual(a, b)
}
