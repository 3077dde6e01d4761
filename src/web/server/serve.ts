import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import type { App } from '../../app/app.ts'
import { readWebPage } from '../../app/installation.ts'
import type { Project } from '../../app/projects.ts'
import { createRoutes } from './routes.ts'

const LOOPBACK = '127.0.0.1'

const CAUSES: Record<string, string> = { EADDRINUSE: 'is in use', EACCES: 'needs more rights' }

/** Port 0 takes a free one. The address holds a token that is good for this run only. */
export async function servePage(
  app: App,
  project: Project,
  wantedPort: number,
): Promise<{ url: string; close(): void }> {
  const html = readWebPage(app, 'page')
  const server = createServer().listen(wantedPort, LOOPBACK)
  await once(server, 'listening').catch((cause: NodeJS.ErrnoException) => {
    const known = CAUSES[cause.code ?? '']
    throw known ? new Error(`port ${wantedPort} ${known}; give another --port, or leave it out`) : cause
  })

  const { port } = server.address() as AddressInfo
  const token = randomBytes(24).toString('base64url')
  server.on('request', getRequestListener(createRoutes({ app, project, html, port, token }).fetch))
  return {
    url: `http://${LOOPBACK}:${port}/?token=${token}`,
    close() {
      server.close()
      server.closeAllConnections()
    },
  }
}
