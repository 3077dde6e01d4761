import { Hono } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { type App, withCurrentSettings } from '../../app/app.ts'
import { cachedCorrectionTable } from '../../app/corrections/correction-table.ts'
import { type Project, requireProject } from '../../app/projects.ts'
import { createRemovals } from '../../app/undo/removals.ts'
import { asText, parseFields } from '../../core/json.ts'
import { messageOf, UsageError } from '../../core/result.ts'
import { admitOwnPage } from './admission.ts'
import { operations } from './operations.ts'

const MAX_BODY_BYTES = 1024 * 1024

type Run = { app: App; project: Project; html: string; port: number; token: string }

export function createRoutes({ app, project, html, port, token }: Run): Hono {
  const headers = Object.entries({
    // The page carries its policy in a meta tag, where `frame-ancestors` has no effect.
    'content-security-policy': `${/"(default-src [^"]+)"/.exec(html)?.[1]}; frame-ancestors 'none'`,
    'cache-control': 'no-store',
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-resource-policy': 'same-origin',
    'referrer-policy': 'same-origin',
    'x-content-type-options': 'nosniff',
  })
  const withinLimit = bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError: (context) => context.text('that is more than 1 MB of text; shorten it', 413),
  })
  const readTable = cachedCorrectionTable()
  const removals = createRemovals()

  return new Hono()
    .use((context, next) => {
      for (const [name, value] of headers) context.header(name, value)
      return next()
    })
    .use(admitOwnPage(port, token))
    .get('/', (context) => context.html(html))
    .post('/api/:name', withinLimit, async (context) => {
      const name = context.req.param('name')
      if (!Object.hasOwn(operations, name)) return context.notFound()
      const body = parseFields(await context.req.text())
      if (!body) throw new UsageError('the request is not a JSON object')
      const folder = asText(body.folder)
      const scope = {
        app: withCurrentSettings(app),
        project: folder ? requireProject(folder) : project,
        table: () => readTable(app),
        removals,
      }
      const answer: unknown = await operations[name as keyof typeof operations](scope, body.input as never)
      return context.json({ answer })
    })
    .onError((cause, context) => context.text(messageOf(cause), cause instanceof UsageError ? 400 : 500))
}
